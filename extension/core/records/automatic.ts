// A checkpoint for a session that wrote none, made from its transcript.
import type { MinedItem } from '../mining/item.js';
import { cutMiddle } from '../text/tokens.js';
import type { StoredSession } from '../transcript/session.js';
import type { Checkpoint } from './record.js';
import { isOnBranch } from './standing.js';

const MOST_ENTRIES = 8;
const MOST_FILES = 30;

export type Account = Pick<
  Checkpoint,
  'task' | 'intent' | 'state' | 'next' | 'failed' | 'decisions' | 'commands' | 'files'
>;

export const hostOf = ({ format }: StoredSession): string => format.replace(/-(log|export|copy)$/, '');
const brief = (text: string, tokens: number): string => cutMiddle(text.replace(/\s+/g, ' ').trim(), tokens);

/** Null when the agent has not answered yet. */
export function accountOf(session: StoredSession, mined: MinedItem[]): Account | null {
  const answers = session.turns.filter(({ role }) => role === 'assistant');
  const task = session.title?.trim() || session.turns.find(({ role, text }) => role === 'user' && text.trim())?.text;
  if (!task || !answers.length) return null;
  const own = mined.filter((item) => item.session === session.id);
  const quotes = (kind: MinedItem['kind']): string[] =>
    own
      .filter((item) => item.kind === kind)
      .slice(-MOST_ENTRIES)
      .map(({ text, turn }) => `${brief(text, 120)} (turn ${turn})`);
  const todo = answers.findLast(({ todos }) => todos)?.todos?.find(({ status }) => status !== 'done');
  const edited = answers.flatMap(({ edits }) => edits.filter(({ certain }) => certain).map(({ path }) => path));
  const inProject = (path: string): string =>
    session.cwd && path.startsWith(session.cwd) ? path.slice(session.cwd.length).replace(/^[\\/]/, '') : path;
  return {
    task: brief(task, 40),
    intent: quotes('goal')[0],
    state: brief(answers.findLast(({ text }) => text.trim())?.text.slice(-1200) ?? '', 200) || undefined,
    next: todo ? brief(todo.text, 120) : quotes('open').at(-1),
    failed: quotes('dead-end'),
    decisions: quotes('decision'),
    commands: quotes('command'),
    files: [...new Set(edited.map(inProject).filter(Boolean).reverse())].slice(0, MOST_FILES),
  };
}

/** Agents rarely know their session's id, so a checkpoint without one is judged by its time, branch and writer. */
export function isWrittenBy(checkpoint: Checkpoint, session: StoredSession): boolean {
  if (checkpoint.automatic || checkpoint.origin) return false;
  if (checkpoint.session) return [session.id, session.hostId].includes(checkpoint.session);
  const start = session.turns.find(({ timestamp }) => timestamp)?.timestamp;
  if (start && Date.parse(checkpoint.created) < Date.parse(start)) return false;
  const tools = session.turns.flatMap(({ toolOutput }) => Object.keys(toolOutput ?? {}));
  const ranCommand = session.turns.some(({ commands }) =>
    commands.some(({ command }) => /\bbaton\S* checkpoint\b/.test(command)),
  );
  const called = ranCommand || tools.some((tool) => /(checkpoint|baton.*handoff)$/i.test(tool));
  if (!start) return called;
  // A named agent wrote through a tool, and a log that names its tools would show that call.
  return called || (isOnBranch(checkpoint, session.branch) && !(checkpoint.agent && tools.length));
}
