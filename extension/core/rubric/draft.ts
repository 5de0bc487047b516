// From a session to its rubric. Steering outranks the defaults, which outrank what the transcript suggests.
import { offerIn } from '../mining/chat.js';
import type { MinedItem } from '../mining/item.js';
import { clip } from '../mining/prose/plain.js';
import { tokenCost } from '../text/tokens.js';
import type { Session } from '../transcript/session.js';
import { anchorsInSummary } from './anchors.js';
import { taskIds, type Defaults } from './defaults.js';
import { inContext, type InContext } from './in-context.js';
import { itemsFromMined } from './mined-items.js';
import { noiseItems } from './noise.js';
import { namedBy, overrule } from './overrule.js';
import type { Rubric } from './rubric.js';
import { inSection, itemsIn, MOST_IN_SECTION, newItem, SECTIONS } from './sections.js';
import type { Steering } from './steering.js';
import { subjectOf, threadItems, type Candidate, type Evidence } from './thread-items.js';
import { splitThreads } from './threads.js';

export interface Sources extends Pick<Evidence, 'existing'> {
  /** The session's own. */
  mined: MinedItem[];
  /** With each pointer resolved to a file that exists, or empty. */
  defaults: Defaults;
  steering: Steering;
}

/** The defaults leave room in each section for what is particular to the session. */
const MOST_DEFAULTS = 6;

/** What the last compaction left is still the live work until new work has begun. */
function summaryItem({ compaction, exchanges }: InContext, threads: number, ids: RegExp[]): Candidate[] {
  if (!compaction) return [];
  const { summary, turn } = compaction;
  const isLive = threads <= 1;
  return [
    newItem(
      isLive ? 'keep' : 'compress',
      isLive ? 'The work in hand and the open points of the previous summary' : 'The previous summary',
      {
        id: 'summary',
        outcome: 'a line for each finished piece of work, with its rules and open points unchanged',
        anchors: anchorsInSummary(summary ?? '', ids, exchanges),
        tokens: tokenCost(summary ?? ''),
        turns: turn ? [1, turn] : null,
      },
    ),
  ];
}

function nextAction({ exchanges }: InContext, mined: MinedItem[]): string {
  const last = exchanges.at(-1);
  if (!last) return '';
  const asked = last.typed.map(({ text }) => text).join(' ');
  if (asked && (!last.answer || last.answer.interrupted)) return `Answer the last prompt: ${clip(asked, 300)}`;
  const todos = exchanges.findLast(({ answer }) => answer?.todos)?.answer?.todos ?? [];
  const todo = todos.find(({ status }) => status === 'in_progress') ?? todos.find(({ status }) => status === 'pending');
  const open = mined.findLast(({ kind, turn }) => kind === 'open' && turn === last.answer?.index);
  const offer = offerIn(last);
  return todo?.text ?? open?.text ?? (offer ? `The agent waits for an answer to: ${offer.text}` : '');
}

/** The transcript shows what a thread once took up. Hosts clear old output, so sizes are fitted to the logged total. */
function fitSizes(items: Candidate[], logged: number | null): Candidate[] {
  const total = items.reduce((all, { kind, tokens }) => all + (kind === 'thread' ? tokens : 0), 0);
  const scale = logged && total > logged ? logged / total : 1;
  return items.map((item) =>
    item.kind === 'thread' || item.kind === 'noise' ? { ...item, tokens: Math.round(item.tokens * scale) } : item,
  );
}

export function draftRubric(session: Session, { mined, defaults, steering, existing }: Sources): Rubric {
  const context = inContext(session);
  const threads = splitThreads(context.exchanges);
  const ids = taskIds(defaults);
  const ofThreads = threadItems(threads, { taskIds: ids, existing });
  const liveFrom = Math.min(...itemsIn({ items: ofThreads }, 'keep').map(({ turns }) => turns?.[0] ?? 0));
  let items = fitSizes(
    [
      ...summaryItem(context, threads.length, ids),
      ...ofThreads,
      ...itemsFromMined(mined, context, liveFrom),
      ...noiseItems(context.exchanges),
    ],
    session.contextTokens,
  );

  for (const section of SECTIONS) {
    const lines = defaults.lines.filter((line) => line.section === section);
    for (const line of lines.slice(0, MOST_DEFAULTS)) items = overrule(items, line, 'defaults');
  }
  for (const text of steering.focus) {
    const named = namedBy({ section: 'keep', text, pointer: '' }, items, 'steering').filter(
      ({ kind }) => kind === 'thread',
    );
    items = items.map((item) => (named.includes(item) ? inSection(item, 'keep', 'steering') : item));
  }
  for (const line of steering.lines) items = overrule(items, line, 'steering');

  const last = threads.at(-1);
  const stressed = steering.lines.find(({ section }) => section === 'keep')?.text ?? steering.focus[0];
  return {
    title: clip(stressed ?? ((last && subjectOf(last)) || session.title || 'session'), 200),
    focus: steering.focus.join('; '),
    next: clip(steering.actions.join('; ') || nextAction(context, mined), 2000),
    items: SECTIONS.flatMap((section) =>
      itemsIn({ items }, section)
        .filter(({ origin, turns }, at) => at < MOST_IN_SECTION || (origin === 'steering' && !turns))
        .map(({ topics: _topics, mentions: _mentions, ...item }) => item),
    ),
    turns: session.turns.length,
    compactions: session.compactions.length,
  };
}
