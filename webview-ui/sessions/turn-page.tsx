import { Fragment, type JSX } from 'preact';
import { compact } from '../../extension/core/text/display.js';
import type { Compaction } from '../../extension/core/transcript/session.js';
import type { OutputOf } from '../../extension/operations/catalog.js';
import { Button, Icon } from '../components/controls.js';
import { useOperation } from '../components/hooks.js';
import { openFile } from '../components/host.js';
import { Loaded } from '../components/loaded.js';
import { Markdown } from '../components/markdown.js';
import { TurnView, type Target } from './turn-view.js';

export const TURNS_PER_PAGE = 30;

interface TurnPageProps {
  overview: OutputOf<'sessionOverview'>;
  project?: string;
  /** From 0. */
  page: number;
  target?: Target;
}

function CompactionMark({ summary, tokensBefore }: Compaction): JSX.Element {
  const line = (
    <>
      <Icon name="fold" /> The context was compacted{tokensBefore !== null && ` at ${compact(tokensBefore)} tokens`}
    </>
  );
  if (!summary) return <div class="milestone compaction">{line}</div>;
  return (
    <details>
      <summary class="milestone compaction">{line}. Show its summary</summary>
      <div class="card">
        <Markdown text={summary} />
      </div>
    </details>
  );
}

export function TurnPage({ overview, project, page, target }: TurnPageProps): JSX.Element {
  const range = { from: page * TURNS_PER_PAGE + 1, to: (page + 1) * TURNS_PER_PAGE };
  const loaded = useOperation('transcriptPage', { session: overview.session.id, ...range }, { project });
  return (
    <Loaded from={loaded}>
      {({ session, turns, compactions }) => {
        const compactedAfter = (index: number): JSX.Element[] =>
          compactions.filter(({ turn }) => turn === index).map((compaction) => <CompactionMark {...compaction} />);
        return [
          page === 0 && compactedAfter(0),
          turns.map((turn) => (
            <Fragment key={turn.index}>
              <TurnView turn={turn} session={session} target={target?.turn === turn.index ? target : undefined} />
              {compactedAfter(turn.index)}
              {overview.checkpoints
                .filter((checkpoint) => checkpoint.turn === turn.index)
                .map(({ task, path }) => (
                  <div class="milestone checkpoint">
                    <Icon name="git-commit" />
                    <Button kind="link" disabled={Boolean(project)} onClick={() => openFile(path)}>
                      Checkpoint: {task}
                    </Button>
                  </div>
                ))}
            </Fragment>
          )),
        ];
      }}
    </Loaded>
  );
}
