import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { SessionSummary } from '../../extension/core/history/summary.js';
import { counted } from '../../extension/core/text/display.js';
import { agentName } from '../../extension/core/transcript/agents.js';
import type { Turn } from '../../extension/core/transcript/session.js';
import { Button, Icon, IconButton } from '../components/controls.js';
import { copy } from '../components/host.js';
import { Markdown } from '../components/markdown.js';
import { Badge } from '../components/surfaces.js';
import { Actions } from './actions.js';
import { reveal } from './reveal.js';
import { actionFound, partsOf } from './turn-parts.js';

/** In characters. Longer text is a pasted log or file: it is folded, and shown plain. */
const LONG_TEXT = 20_000;
const FOLDED_TEXT = 2_000;
const times = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

function Prose({ text, open }: { text: string; open: boolean }): JSX.Element {
  const [whole, setWhole] = useState(open);
  if (text.length <= LONG_TEXT) return <Markdown text={text} />;
  if (whole) return <pre>{text}</pre>;
  return (
    <>
      <Markdown text={`${text.slice(0, FOLDED_TEXT)}…`} />
      <div>
        <Button kind="link" icon="unfold" onClick={() => setWhole(true)}>
          Show all {counted(text.length, 'character')}
        </Button>
      </div>
    </>
  );
}

/** The turn to go to, and the words to mark in it. A new object is a new visit. */
export interface Target {
  turn: number;
  sought: RegExp | null;
}

export function TurnView({
  turn,
  session,
  target,
}: {
  turn: Turn;
  session: SessionSummary;
  target?: Target;
}): JSX.Element {
  const article = useRef<HTMLElement>(null);
  const parts = useMemo(() => partsOf(turn), [turn]);
  const found = useMemo(() => actionFound(turn, target?.sought ?? null), [turn, target]);
  useLayoutEffect(() => (target && article.current ? reveal(article.current, target.sought) : undefined), [target]);
  const byUser = turn.role === 'user';
  const speaker = byUser ? (session.subagent ? 'Parent agent' : 'You') : agentName(session.format);
  const time = turn.timestamp && times.format(new Date(turn.timestamp));
  return (
    <article
      ref={article}
      class={`turn ${turn.role}`}
      tabIndex={-1}
      aria-label={`Turn ${turn.index}, ${speaker}`}
      aria-current={target ? 'location' : undefined}
    >
      <div class="row turn-head">
        <Icon name={byUser ? 'account' : 'hubot'} />
        <strong>{speaker}</strong>
        <span class="grow faint small ellipsis">{[`turn ${turn.index}`, time].filter(Boolean).join(' · ')}</span>
        {turn.interrupted && <Badge tone="warning">interrupted</Badge>}
        <IconButton icon="copy" label={`Copy turn ${turn.index}`} onClick={() => copy(turn.text)} />
      </div>
      <div class="turn-body">
        {parts.map(({ text, actions }) => (
          <>
            {text && <Prose text={text} open={Boolean(target)} />}
            {actions.length > 0 && <Actions actions={actions} cwd={session.cwd} found={found} />}
          </>
        ))}
        {turn.unnamedEdits ? (
          <p class="faint small">The transcript does not name the file of {counted(turn.unnamedEdits, 'edit')}.</p>
        ) : null}
        {!parts.length && <p class="faint">The transcript has no words for this turn.</p>}
      </div>
    </article>
  );
}
