import './timeline.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ago, counted } from '../../extension/core/text/display.js';
import { changeKey } from '../../extension/core/why/labels.js';
import type { OutputOf } from '../../extension/operations/catalog.js';
import { Button, Icon } from '../components/controls.js';
import { useOperation } from '../components/hooks.js';
import { openFile, openSession } from '../components/host.js';
import { Loaded } from '../components/loaded.js';
import { EmptyState } from '../components/surfaces.js';
import type { TabProps } from '../panel/tab.js';
import { ChangeCard } from './change-card.js';

const PAGE = 20;
const FIRST_RECORDS = 4;

function Records({ records }: Pick<OutputOf<'whyTimeline'>, 'records'>): JSX.Element {
  const [all, setAll] = useState(false);
  return (
    <section class="stack" aria-labelledby="why-records">
      <h3 id="why-records">Decisions and dead ends</h3>
      <ul class="why-records">
        {records.slice(0, all ? undefined : FIRST_RECORDS).map(({ id, kind, text, source, at, session, turn }) => (
          <li key={id}>
            {kind === 'dead-end' ? <Icon name="circle-slash" tone="bad" /> : <Icon name="law" tone="info" />}
            <div>
              <p>{text}</p>
              <div class="row faint small">
                {[
                  kind === 'dead-end' ? 'Dead end' : 'Decision',
                  session ? 'mined' : source.replace(`${kind} `, ''),
                  at && ago(at),
                ]
                  .filter(Boolean)
                  .join(' · ')}
                {session && (
                  <Button kind="link" onClick={() => openSession(session, turn)}>
                    Open Turn {turn}
                  </Button>
                )}
              </div>
            </div>
          </li>
        ))}
      </ul>
      {!all && records.length > FIRST_RECORDS && (
        <div>
          <Button kind="link" onClick={() => setAll(true)}>
            Show All {records.length}
          </Button>
        </div>
      )}
    </section>
  );
}

export function Timeline({ params }: TabProps): JSX.Element {
  const [limit, setLimit] = useState(PAGE);
  const sought = String(params.change ?? '');
  const timeline = useOperation('whyTimeline', { file: String(params.file ?? ''), limit, through: sought });
  return (
    <Loaded from={timeline}>
      {({ file, total, changes, records }) =>
        total || records.length ? (
          <div class="stack why-timeline">
            <div class="row">
              <h2 class="grow">{file}</h2>
              <Button icon="go-to-file" onClick={() => openFile(file)}>
                Open File
              </Button>
            </div>
            {records.length > 0 && <Records records={records} />}
            {total > 0 && (
              <h3>
                {counted(total, 'change')}
                {total > 1 && ', newest first'}
              </h3>
            )}
            {changes.map((change) => (
              <ChangeCard key={changeKey(change)} file={file} change={change} sought={changeKey(change) === sought} />
            ))}
            {changes.length < total && (
              <Button onClick={() => setLimit(changes.length + PAGE)}>Show Earlier Changes</Button>
            )}
          </div>
        ) : (
          <EmptyState icon="history" title={`Nothing is recorded about ${file}`}>
            No imported session edited this file, and no decision or dead end names it.
          </EmptyState>
        )
      }
    </Loaded>
  );
}
