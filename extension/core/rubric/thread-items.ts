// Judges each thread: live, finished, or left in doubt.
import { estimateTokens } from '../meter/estimate.js';
import { editsFiles, type Exchange } from '../mining/chat.js';
import { says } from '../mining/prose/passage.js';
import { fileName, splitSentences } from '../mining/prose/plain.js';
import { readWording } from '../mining/prose/wording.js';
import { doesWork, essence } from '../mining/rules/shell.js';
import { anchorsOf } from './anchors.js';
import { turnsOf } from './in-context.js';
import { quoted } from './inert.js';
import type { RubricItem } from './rubric.js';
import { newItem } from './sections.js';
import { commitsOf, requestsIn, type Thread } from './threads.js';

/** An item with the words by which steering and defaults can name it: what was asked and edited, and what was only said. */
export type Candidate = RubricItem & { topics?: string[]; mentions?: string[] };

export interface Evidence {
  taskIds: RegExp[];
  /** A path of the transcript as a path of the project. Null unless the file exists there. */
  existing: (path: string) => string | null;
}

const NAME_LENGTH = 110;
const OUTCOME_LENGTH = 170;
const SHORTEST_OUTCOME = 30;
const MOST_COMMITS = 2;
const DOCUMENT = /\.(?:mdx?|rst|txt|adoc)$/i;

const lastOf = (thread: Thread): Exchange => thread.at(-1) ?? thread[0];
const changesFiles = (thread: Thread): boolean => thread.some(({ answer }) => editsFiles(answer));
const spanOf = (thread: Thread): [number, number] => [
  turnsOf(thread[0])[0]?.index ?? 0,
  turnsOf(lastOf(thread)).at(-1)?.index ?? 0,
];

/** The words with which the user raised a subject, without the greetings before them. */
function requestOf({ prompt, typed, pasted, said }: Exchange): string {
  if (prompt && /^[/$][\w:-]+$/.test(prompt.text)) return prompt.text;
  const sentences = [typed, pasted, said].flatMap((passages) =>
    passages.slice(0, 3).flatMap(({ text }) => splitSentences(text)),
  );
  const start = sentences.findIndex((sentence) => readWording(sentence).terms.length >= 3);
  const [first = '', second] = sentences.slice(Math.max(start, 0));
  // A rule is an item of its own, and must not seem to be dropped with its thread.
  return second &&
    !says(readWording(second), 'standing') &&
    first.length < NAME_LENGTH / 2 &&
    splitSentences(typed.map(({ text }) => text).join(' ')).includes(second)
    ? `${first} ${second}`
    : first;
}

export const subjectOf = (thread: Thread): string => requestOf(requestsIn(thread)[0]);

/** Whether nothing was edited after the thread's last commit. */
function isCommitted(thread: Thread): boolean {
  const at = thread.findLastIndex(({ answer }) => commitsOf(answer).length);
  return at >= 0 && !thread.slice(at + 1).some(({ answer }) => editsFiles(answer));
}

/** Why a thread that the chat has left may not be finished. `afterLastCommit`: the session commits, but has not since. */
function doubtAbout(thread: Thread, afterLastCommit: boolean): string | null {
  if (isCommitted(thread)) return null;
  const { answer, typed, closing } = lastOf(thread);
  const run = answer?.commands.findLast(({ command }) => doesWork(essence(command)));
  if (answer?.interrupted) return 'it was interrupted, and the chat moved on';
  if (run?.status === 'failed' && !closing.some((each) => says(each, 'done', 'fixed')))
    return 'its last command failed';
  if (!changesFiles(thread)) return null;
  if (typed.some((each) => says(each, 'persists'))) return 'the fault had come back, and nobody confirmed the last fix';
  return afterLastCommit ? 'the chat shows no commit of its edits' : null;
}

/** Only what is known for sure. Where that is nothing, the compactor, which has the whole thread, writes the line. */
function outcomeOf(thread: Thread): string {
  const commits = [...new Set(thread.flatMap(({ answer }) => commitsOf(answer)))];
  const more = commits.length > MOST_COMMITS ? ` and ${commits.length - MOST_COMMITS} more` : '';
  const subjects = commits.slice(0, MOST_COMMITS).map((subject) => quoted(subject, NAME_LENGTH));
  if (commits.length) return `committed as ${subjects.join(', ')}${more}`;
  const [first] = lastOf(thread).closing;
  const reports = first && editsFiles(lastOf(thread).answer) && first.terms.length >= 4 && says(first, 'done', 'fixed');
  const [sentence] =
    reports && !says(first, 'narration', 'chatter', 'hedge', 'leaning', 'failure') ? splitSentences(first.text) : [];
  return sentence && sentence.length > SHORTEST_OUTCOME ? quoted(sentence, OUTCOME_LENGTH) : '';
}

/** A document that the thread wrote, else the file that it edited most. */
function pointerOf(thread: Thread, existing: Evidence['existing']): string {
  const scores = new Map<string, number>();
  for (const { path, certain, deleted, written = '' } of thread.flatMap(({ answer }) => answer?.edits ?? [])) {
    const size = (written.length + 200) * (DOCUMENT.test(path) ? 3 : 1);
    if (certain && !deleted) scores.set(path, (scores.get(path) ?? 0) + size);
  }
  const ranked = [...scores].sort((a, b) => b[1] - a[1]).slice(0, 5);
  return ranked.map(([path]) => existing(path)).find(Boolean) ?? '';
}

/** The last thread, and the one before it when the last is only an aside from work that is not committed. */
function firstLive(threads: Thread[]): number {
  const [before, last] = [threads.at(-2), threads.at(-1)];
  const isAside = last && before && last.length <= 2 && !changesFiles(last) && !isCommitted(before);
  return threads.length - (isAside && (changesFiles(before) || last.length === 1) ? 2 : 1);
}

/** By its first request and its last, so that the compactor can tell where it begins and ends. */
function nameOf(thread: Thread): string {
  const [first, ...later] = requestsIn(thread);
  const opening = quoted(requestOf(first), NAME_LENGTH);
  const last = later.at(-1);
  return last ? `The thread from ${opening} to ${quoted(requestOf(last), NAME_LENGTH * 0.8)}` : `The thread ${opening}`;
}

function topicsOf(thread: Thread): string[] {
  const asked = thread.flatMap(({ typed }) => typed.flatMap(({ terms }) => terms));
  const files = new Set(thread.flatMap(({ answer }) => answer?.edits.map(({ path }) => fileName(path)) ?? []));
  const names = [...files].flatMap((name) => [name, name.replace(/[._-]/g, ' ')]);
  return [...new Set([...asked, ...readWording([...names, outcomeOf(thread)].join(' ')).terms])];
}

/** The live ones first. */
export function threadItems(threads: Thread[], { taskIds, existing }: Evidence): Candidate[] {
  const live = firstLive(threads);
  const lastCommit = threads.findLastIndex((thread) => thread.some(({ answer }) => commitsOf(answer).length));
  const items = threads.map((thread, at): Candidate => {
    const isLive = at >= live;
    const doubt = isLive ? null : doubtAbout(thread, lastCommit >= 0 && lastCommit <= at);
    const item = newItem(isLive ? 'keep' : doubt ? 'uncertain' : 'compress', nameOf(thread), {
      id: `thread-${spanOf(thread)[0]}`,
      kind: 'thread',
      note: doubt ?? (isLive ? 'live' : ''),
      outcome: outcomeOf(thread),
      pointer: pointerOf(thread, existing),
      anchors: anchorsOf(thread, taskIds, isLive ? undefined : 4),
      tokens: estimateTokens(thread.flatMap(turnsOf)),
      turns: spanOf(thread),
    });
    const mentions = thread.flatMap(({ pasted, closing }) => [...pasted, ...closing].flatMap(({ terms }) => terms));
    return { ...item, topics: topicsOf(thread), mentions: [...new Set(mentions)] };
  });
  return [...items.slice(live).reverse(), ...items.slice(0, live)];
}
