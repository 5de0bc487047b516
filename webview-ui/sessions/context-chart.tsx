import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { compact, counted } from '../../extension/core/text/display.js';
import type { OutputOf } from '../../extension/operations/catalog.js';
import { Icon } from '../components/controls.js';

interface ChartProps {
  overview: OutputOf<'sessionOverview'>;
  /** The turn that the transcript was opened at. */
  turn: number;
  onTurn: (turn: number) => void;
}

/** A scale that ends at the window would flatten a session that used a sliver of it. */
function scaleTop(peak: number, window: number): number {
  if (peak > window / 4) return Math.max(peak, window);
  const step = 10 ** Math.floor(Math.log10(Math.max(peak, 1)));
  return (Math.floor(peak / step) + 1) * step;
}

/** How the context filled, turn by turn. It is also a slider that moves the transcript. */
export function ContextChart({ overview, turn, onTurn }: ChartProps): JSX.Element {
  const { curve, measure, compactions, checkpoints, session } = overview;
  const [pointed, setPointed] = useState<number>();
  const last = session.turns;
  const top = scaleTop(
    curve.reduce((peak, { tokens }) => Math.max(peak, tokens), 0),
    measure.window,
  );
  const x = (at: number): number => (100 * Math.max(at - 1, 0)) / (last - 1);
  const y = (tokens: number): number => 100 - (100 * tokens) / top;
  const line = `M0 100${curve.map((point) => `L${x(point.turn).toFixed(2)} ${y(point.tokens).toFixed(2)}`).join('')}`;
  const about = measure.estimated ? 'at least ' : '';
  // The curve adds up an estimate for each turn, which ends a little off the estimate of the whole.
  const tokensAt = (at: number): number =>
    at === last ? measure.tokens : (curve.findLast((point) => point.turn <= at)?.tokens ?? 0);
  const within = (at: number): number => Math.min(last, Math.max(1, at));
  const turnUnder = ({ clientX, currentTarget }: MouseEvent): number => {
    const { left, width } = (currentTarget as HTMLElement).getBoundingClientRect();
    return within(1 + Math.round(((last - 1) * (clientX - left)) / width));
  };
  const describe = (at: number): string =>
    [
      `Turn ${at}: ${about}${compact(tokensAt(at))} tokens`,
      ...(compactions.includes(at) ? ['compacted'] : []),
      ...checkpoints.filter((checkpoint) => checkpoint.turn === at).map(({ task }) => `checkpoint “${task}”`),
    ].join(', ');
  const shown = pointed ?? turn;
  const onKeyDown = (event: KeyboardEvent): void => {
    const moves = {
      ArrowLeft: shown - 1,
      ArrowRight: shown + 1,
      PageUp: shown + 10,
      PageDown: shown - 10,
      Home: 1,
      End: last,
    };
    const next = (moves as Record<string, number>)[event.key];
    if (next !== undefined) setPointed(within(next));
    else if (event.key === 'Enter') onTurn(shown);
    else return;
    event.preventDefault();
  };
  const mark = (at: number, kind: string, icon: string): JSX.Element => (
    <span class={`chart-mark ${kind}`} style={{ left: `${x(at)}%` }}>
      <Icon name={icon} />
    </span>
  );

  return (
    <section class="card" aria-label="Context">
      <div class="row">
        <h3>Context</h3>
        <span
          class="chart-reading faint small"
          title={`Tokens: ${measure.tokensSource}. Window: ${measure.windowSource}.`}
        >
          {about}
          {compact(measure.tokens)} of {compact(measure.window)} tokens{measure.estimated && ', estimated'}
        </span>
        {compactions.length > 0 && (
          <span class="row small compaction">
            <Icon name="fold" /> {counted(compactions.length, 'compaction')}
          </span>
        )}
        {checkpoints.length > 0 && (
          <span class="row small checkpoint">
            <Icon name="git-commit" /> {counted(checkpoints.length, 'checkpoint')}
          </span>
        )}
      </div>
      <div
        class="chart"
        role="slider"
        tabIndex={0}
        aria-label="Context by turn. Enter goes to the turn"
        aria-valuemin={1}
        aria-valuemax={last}
        aria-valuenow={shown}
        aria-valuetext={describe(shown)}
        onKeyDown={onKeyDown}
        onPointerMove={(event) => setPointed(turnUnder(event))}
        onPointerLeave={() => setPointed(undefined)}
        onClick={(event) => onTurn(turnUnder(event))}
      >
        <span class="chart-top faint small">{compact(top)}</span>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="chart-area" d={`${line}V100Z`} />
          <path class="chart-line" d={line} />
        </svg>
        {compactions.map((at) => mark(at, 'compaction', 'fold'))}
        {checkpoints.map((checkpoint) => mark(checkpoint.turn, 'checkpoint', 'git-commit'))}
        <span class="chart-cursor" style={{ left: `${x(shown)}%`, top: `${y(tokensAt(shown))}%` }} />
      </div>
      <div class="faint small ellipsis">{describe(shown)}</div>
    </section>
  );
}
