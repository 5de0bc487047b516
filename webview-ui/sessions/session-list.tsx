import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../extension/core/text/display.js';
import { Button, Input } from '../components/controls.js';
import { useKept, useOperation, useWorkspace } from '../components/hooks.js';
import { runCommand } from '../components/host.js';
import { enterList, List, ListGroup } from '../components/list.js';
import { Loaded } from '../components/loaded.js';
import { EmptyState } from '../components/surfaces.js';
import { groupBy } from '../components/group-by.js';
import { NoHistory } from './no-history.js';
import { SessionRow } from './session-row.js';

const STEP = 100;
const months = new Intl.DateTimeFormat('en', { month: 'long', year: 'numeric' });

export function SessionList(): JSX.Element {
  const { folder } = useWorkspace();
  const [filter, setFilter] = useKept('sessionFilter', '');
  const [limit, setLimit] = useState(STEP);
  const listed = useOperation('sessionTitles', folder ? { filter, limit } : null);
  if (!folder || listed.output?.total === 0) return <NoHistory />;
  return (
    <Loaded from={listed}>
      {({ sessions, matching, total }) => (
        <div class="stack session-list">
          <div class="row">
            <div class="grow">
              <Input
                label="Filter sessions"
                placeholder="Filter by title, agent or branch"
                value={filter}
                onChange={setFilter}
                onKeyDown={enterList}
              />
            </div>
            <span class="faint small" role="status">
              {matching < total && `${matching} of `}
              {counted(total, 'session')}
            </span>
          </div>
          {matching ? (
            <List label="Sessions">
              {groupBy(sessions, ({ updatedAt }) => months.format(new Date(updatedAt))).map(([month, group]) => (
                <ListGroup key={month} title={month}>
                  {group.map((session) => (
                    <SessionRow key={session.id} {...session} />
                  ))}
                </ListGroup>
              ))}
            </List>
          ) : (
            <EmptyState
              icon="search"
              title="No title matches"
              actions={<Button onClick={() => runCommand('baton.search', filter)}>Search Inside the Chats</Button>}
            >
              This filter looks at titles, agents and branches only.
            </EmptyState>
          )}
          {sessions.length < matching && <Button onClick={() => setLimit(limit + STEP)}>Show Older Sessions</Button>}
        </div>
      )}
    </Loaded>
  );
}
