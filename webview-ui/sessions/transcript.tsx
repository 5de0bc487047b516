import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ago, counted } from '../../extension/core/text/display.js';
import { agentName } from '../../extension/core/transcript/agents.js';
import type { OutputOf } from '../../extension/operations/catalog.js';
import { Button, IconButton } from '../components/controls.js';
import { useWorkspace } from '../components/hooks.js';
import { runCommand } from '../components/host.js';
import { ContextChart } from './context-chart.js';
import { TurnPage, TURNS_PER_PAGE } from './turn-page.js';
import type { Target } from './turn-view.js';

interface TranscriptProps {
  overview: OutputOf<'sessionOverview'>;
  /** The root of another project, for a session that is not this one's. */
  project?: string;
  start?: Target;
  onBack: () => void;
}

const pageOf = (turn: number): number => Math.floor((turn - 1) / TURNS_PER_PAGE);

/** A session, loaded a page at a time around the turn that was asked for. */
export function Transcript({ overview, project, start, onBack }: TranscriptProps): JSX.Element {
  const { id, title, format, model, branch, turns, updatedAt } = overview.session;
  const { trusted } = useWorkspace();
  const around = (turn: number): { first: number; last: number } => {
    const page = pageOf(Math.min(turn, turns));
    return { first: page, last: page };
  };
  const [target, setTarget] = useState(start);
  const [pages, setPages] = useState(around(start?.turn ?? 1));
  const goTo = (turn: number): void => {
    setTarget({ turn, sought: null });
    if (pageOf(turn) < pages.first || pageOf(turn) > pages.last) setPages(around(turn));
  };
  const chosen = { session: id, title };
  return (
    <>
      <div class="transcript-head">
        <IconButton icon="chevron-left" label="Back to All Sessions" onClick={onBack} />
        <div class="grow">
          <h2 class="ellipsis" title={title}>
            {title}
          </h2>
          <div class="faint small ellipsis">
            {[project, agentName(format), model, branch, counted(turns, 'turn'), ago(updatedAt)]
              .filter(Boolean)
              .join(' · ')}
          </div>
        </div>
        <IconButton icon="arrow-up" label="Go to the Top" onClick={() => scrollTo(0, 0)} />
        <IconButton icon="arrow-down" label="Go to the Last Turn" onClick={() => goTo(turns)} />
        {trusted && !project && (
          <>
            <IconButton
              icon="arrow-swap"
              label="Reincarnate from This Session"
              onClick={() => runCommand('baton.reincarnate', chosen)}
            />
            <IconButton
              icon="trash"
              label="Forget This Session"
              onClick={() => runCommand('baton.forgetSession', chosen)}
            />
          </>
        )}
      </div>
      <div class="stack">
        {turns > 2 && <ContextChart overview={overview} turn={target?.turn ?? turns} onTurn={goTo} />}
        {pages.first > 0 && (
          <Button onClick={() => setPages({ ...pages, first: pages.first - 1 })}>Show Earlier Turns</Button>
        )}
        {Array.from({ length: pages.last - pages.first + 1 }, (_, offset) => pages.first + offset).map((page) => (
          <TurnPage key={page} overview={overview} project={project} page={page} target={target} />
        ))}
        {pages.last < pageOf(turns) && (
          <Button onClick={() => setPages({ ...pages, last: pages.last + 1 })}>Show Later Turns</Button>
        )}
      </div>
    </>
  );
}
