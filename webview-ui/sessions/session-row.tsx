import type { JSX } from 'preact';
import { ago, counted } from '../../extension/core/text/display.js';
import type { OutputOf } from '../../extension/operations/catalog.js';
import { openSession } from '../components/host.js';
import { ListRow } from '../components/list.js';

type Listed = OutputOf<'sessionTitles'>['sessions'][number];

export const sessionMenu = (session: string, title: string): Record<string, string> => ({
  webviewSection: 'batonSession',
  session,
  title,
});

export function SessionRow({ id, title, agent, branch, turns, updatedAt, subagent }: Listed): JSX.Element {
  return (
    <ListRow
      icon={subagent ? 'type-hierarchy-sub' : 'comment-discussion'}
      tooltip={title}
      detail={[ago(updatedAt), subagent ? `${agent} subagent` : agent, counted(turns, 'turn'), branch]
        .filter(Boolean)
        .join(' · ')}
      menu={sessionMenu(id, title)}
      onOpen={() => openSession(id)}
    >
      <div class="ellipsis">{title}</div>
    </ListRow>
  );
}
