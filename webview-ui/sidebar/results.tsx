import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ago, counted } from '../../extension/core/text/display.js';
import { agentName } from '../../extension/core/transcript/agents.js';
import type { OutputOf } from '../../extension/operations/catalog.js';
import { groupBy } from '../components/group-by.js';
import { openSession } from '../components/host.js';
import { List, ListGroup, ListRow } from '../components/list.js';
import { sessionMenu } from '../sessions/session-row.js';

type Found = OutputOf<'searchAsYouType'>;
type Hit = Found['hits'][number];

const KIND_ICONS: Record<string, string> = { failure: 'error', command: 'terminal', edit: 'edit' };
/** Characters kept before the first match, so that it is in sight in a narrow view. */
const LEAD = 36;
const BEST_HITS = 3;

/** Link targets and emphasis marks would crowd out the words. */
const MARKUP = /\]\([^\s)]*\)?|!?\[(?=[^\]]*$|[^\]]*\]\()|\*\*|`+|(?<=^|\s)#{2,6} /g;

function Snippet({ snippet, highlights, kind }: Hit): JSX.Element {
  const between = (from: number, to?: number): string =>
    kind === 'prose' ? snippet.slice(from, to).replace(MARKUP, '') : snippet.slice(from, to);
  const first = highlights[0]?.[0] ?? 0;
  const wordStart = snippet.indexOf(' ', first - LEAD) + 1;
  const start = first <= LEAD ? 0 : wordStart && wordStart <= first ? wordStart : first - LEAD / 2;
  return (
    <div class="snippet">
      {start > 0 && '…'}
      {highlights.map(([from, to], at) => [
        between(highlights[at - 1]?.[1] ?? start, from),
        <mark>{snippet.slice(from, to)}</mark>,
      ])}
      {between(highlights.at(-1)?.[1] ?? 0)}
    </div>
  );
}

function hitRow(hit: Hit): JSX.Element {
  const { session, title, turn, role, format, kind, snippet, highlights, project } = hit;
  const matched = [...new Set(highlights.map(([from, to]) => snippet.slice(from, to)))].join('\n');
  return (
    <ListRow
      icon={KIND_ICONS[kind] ?? (role === 'user' ? 'account' : 'hubot')}
      detail={`${role === 'user' ? 'You' : agentName(format)} · turn ${turn}`}
      menu={project ? undefined : sessionMenu(session, title ?? session)}
      onOpen={() => openSession(session, turn, matched, project)}
    >
      <Snippet {...hit} />
    </ListRow>
  );
}

/** A session's best hits. The rest are folded, so that one long session cannot push the others out of sight. */
function SessionHits({ hits, alone }: { hits: Hit[]; alone: boolean }): JSX.Element {
  const [whole, setWhole] = useState(false);
  const shown = whole || alone || hits.length <= BEST_HITS + 1 ? hits : hits.slice(0, BEST_HITS);
  const rows = shown.map(hitRow);
  // Rows have no keys, so the focus stays in place when this one becomes the next hit.
  const more = shown !== hits && (
    <ListRow icon="unfold" onOpen={() => setWhole(true)}>
      <span class="faint">{hits.length - BEST_HITS} more in this session</span>
    </ListRow>
  );
  return <>{[...rows, more]}</>;
}

export function Results({ found: { hits, notes }, onLeave }: { found: Found; onLeave: () => void }): JSX.Element {
  const groups = groupBy(hits, ({ project, session }) => `${project} ${session}`);
  return (
    <>
      <p class="faint small inset" role="status">
        {[`${counted(hits.length, 'result')} in ${counted(groups.length, 'session')}`, ...notes].join('. ')}
      </p>
      <List label="Search results" onLeave={onLeave}>
        {groups.map(([key, group]) => {
          const [{ title, source, updatedAt, project }] = group;
          return (
            <ListGroup key={key} title={title ?? source} detail={project?.split(/[\\/]/).at(-1) ?? ago(updatedAt)}>
              <SessionHits hits={group} alone={groups.length === 1} />
            </ListGroup>
          );
        })}
      </List>
    </>
  );
}
