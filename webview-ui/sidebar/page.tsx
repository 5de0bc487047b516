import type { JSX } from 'preact';
import { useOperation, useWorkspace } from '../components/hooks.js';
import { Loaded } from '../components/loaded.js';
import { mount } from '../components/mount.js';
import { NoHistory } from '../sessions/no-history.js';
import { Recent } from './recent.js';
import { Search } from './search.js';
import './sidebar.css';

const RECENT_SESSIONS = 12;

function Sidebar(): JSX.Element {
  const { folder } = useWorkspace();
  const recent = useOperation('sessionTitles', folder ? { limit: RECENT_SESSIONS, subagents: false } : null);
  return (
    <main class="sidebar">
      <h1 class="visually-hidden">Baton history</h1>
      {folder ? (
        <Search>
          {(focusBox) => (
            <Loaded from={recent}>
              {(output) => (output.total ? <Recent {...output} onLeave={focusBox} /> : <NoHistory />)}
            </Loaded>
          )}
        </Search>
      ) : (
        <NoHistory />
      )}
    </main>
  );
}

mount(<Sidebar />);
