import type { JSX } from 'preact';
import { counted } from '../../extension/core/text/display.js';
import type { OutputOf } from '../../extension/operations/catalog.js';
import { Button } from '../components/controls.js';
import { useWorkspace } from '../components/hooks.js';
import { runCommand } from '../components/host.js';
import { List, ListGroup } from '../components/list.js';
import { SessionRow } from '../sessions/session-row.js';

/** What the sidebar shows while nothing is searched for. */
export function Recent({ sessions, total, onLeave }: OutputOf<'sessionTitles'> & { onLeave: () => void }): JSX.Element {
  const { trusted } = useWorkspace();
  return (
    <>
      {trusted && (
        <div class="main-actions inset">
          <Button
            kind="primary"
            icon="arrow-swap"
            title="Hand the work to a fresh chat"
            onClick={() => runCommand('baton.reincarnate')}
          >
            Reincarnate
          </Button>
          <div class="other-actions">
            <Button icon="checklist" title="Draft a Compaction Rubric" onClick={() => runCommand('baton.rubric')}>
              Rubric
            </Button>
            <Button icon="export" title="Share by Link" onClick={() => runCommand('baton.share')}>
              Share
            </Button>
            <Button icon="plug" title="Connect an Agent" onClick={() => runCommand('baton.connect')}>
              Connect
            </Button>
          </div>
        </div>
      )}
      <List label="Recent sessions" onLeave={onLeave}>
        <ListGroup title="Recent sessions">
          {sessions.map((session) => (
            <SessionRow key={session.id} {...session} />
          ))}
        </ListGroup>
      </List>
      {total > sessions.length && (
        <div class="inset">
          <Button kind="link" onClick={() => runCommand('baton.showSessions')}>
            Show all {counted(total, 'session')}
          </Button>
        </div>
      )}
    </>
  );
}
