import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Select } from '../components/controls.js';
import { useKept, useOperation } from '../components/hooks.js';
import { runCommand } from '../components/host.js';
import type { TabProps } from '../panel/tab.js';
import { kindOptions, MINED_KINDS } from './kinds.js';
import { RecordList } from './list.js';

const MOST_SESSIONS = 200;

export function Mined({ params }: TabProps): JSX.Element {
  const [kind, setKind] = useState('');
  const [kept, setSession] = useKept('minedSession', '');
  const { sessions = [] } = useOperation('sessionTitles', { limit: MOST_SESSIONS }).output ?? {};
  const session = !params.edit && sessions.some(({ id }) => id === kept) ? kept : '';
  // An id of digits alone would sort first among an object's keys.
  const titles = Object.fromEntries(sessions.map(({ id, title }) => [`#${id}`, title.slice(0, 60)]));
  const findHistory = (
    <Button kind="primary" onClick={() => runCommand('baton.findHistory')}>
      Find My History
    </Button>
  );
  return (
    <RecordList
      list="mined"
      noun="mined item"
      params={params}
      query={{ kind, session: session || undefined }}
      above={
        <p class="faint">
          Quotations that Baton picked from your chats for the next agent. Confirm the right ones and dismiss the wrong.
        </p>
      }
      tools={
        <>
          <Select
            label="Mined from"
            value={`#${session}`}
            onChange={(value) => setSession(value.slice(1))}
            options={{ '#': 'What carries over', ...titles }}
          />
          <Select
            label="Show"
            value={kind}
            onChange={setKind}
            options={{ '': 'All kinds', ...kindOptions(MINED_KINDS) }}
          />
        </>
      }
      empty={
        sessions.length
          ? {
              icon: 'quote',
              title: 'Nothing was mined here',
              text: 'Instructions, dead ends and decisions carry over. Choose a session above to see all that was mined from it.',
            }
          : {
              icon: 'quote',
              title: 'No chats to mine yet',
              text: 'Bring in your agents’ chats. Baton finds the instructions, dead ends and decisions in them.',
              action: findHistory,
            }
      }
    />
  );
}
