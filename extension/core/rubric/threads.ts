// Splits a chat into threads of work, where the words and the files of one exchange part from those before it.
import { editsFiles, type Exchange } from '../mining/chat.js';
import { says, type Passage } from '../mining/prose/passage.js';
import { fileName, isQuestion } from '../mining/prose/plain.js';
import { commitSubject } from '../mining/rules/shell.js';
import type { Turn } from '../transcript/session.js';

export type Thread = [Exchange, ...Exchange[]];
type Topics = Map<string, number>;

/** With the live ones kept, the rest fill one section. */
const MOST_THREADS = 10;
/** Neighbours that are less alike than this belong to different threads. */
const SAME_THREAD = 0.2;
const NEIGHBOURS = 3;
/** Topic words from which a prompt stands on its own. */
const RICH_PROMPT = 7;
const PROMPT_WEIGHT = 3;
const LONG_PAUSE_MS = 2 * 3_600_000;

export const commitsOf = (turn: Turn | null): string[] =>
  (turn?.commands ?? []).flatMap(({ command, status }) =>
    status === 'failed' || status === 'rejected' ? [] : (commitSubject(command) ?? []),
  );

const UPKEEP =
  /^(?:please |ok,? |now )*(?:commit|push)\b|\b(?:lint\w*|ci|typecheck|pr|rebase|(?:tests?|build) (?:is|are|fail\w*|pass\w*))\b/i;

const termCount = (passages: Passage[]): number => passages.reduce((sum, { terms }) => sum + terms.length, 0);
const onlyAsks = ({ typed: [first], answer }: Exchange): boolean =>
  Boolean(first && (says(first, 'asks') || isQuestion(first.text))) && !editsFiles(answer);

/** "Go on", "commit", "lint fails" and "still broken" name no subject. A short or leaning prompt names one faintly. */
function subjectIn(exchange: Exchange): 'none' | 'faint' | 'clear' {
  const { typed, pasted, position } = exchange;
  const [first] = typed;
  const terms = termCount(typed);
  if (position === 0 && terms + termCount(pasted) >= 2) return 'clear';
  if (!first || terms < 3 || says(first, 'persists') || (UPKEEP.test(first.text) && terms < RICH_PROMPT)) return 'none';
  const followsUp = says(first, 'chore', 'assent', 'objects', 'leaning') || onlyAsks(exchange);
  return followsUp && terms < RICH_PROMPT ? 'faint' : 'clear';
}

const opensSubject = (exchange: Exchange): boolean => subjectIn(exchange) !== 'none';

/** The exchanges by which a thread can be named: the one that raised its subject, and those that clearly moved it on. */
export function requestsIn(thread: Thread): Thread {
  const first = thread.find(opensSubject) ?? thread[0];
  return [first, ...thread.filter((each) => each.position > first.position && subjectIn(each) === 'clear')];
}

function topicsOf({ typed, said, answer }: Exchange): Topics {
  const topics: Topics = new Map();
  const add = (term: string, weight: number): unknown => topics.set(term, (topics.get(term) ?? 0) + weight);
  for (const { terms } of typed) for (const term of terms) add(term, PROMPT_WEIGHT);
  for (const { terms } of said) for (const term of terms) add(term, 1);
  for (const path of new Set(answer?.edits.map((edit) => edit.path))) add(fileName(path).toLowerCase(), PROMPT_WEIGHT);
  return topics;
}

/** Each exchange's topics, weighted so that what the whole session speaks of counts for little. */
function weighedTopics(exchanges: Exchange[]): Topics[] {
  const all = exchanges.map(topicsOf);
  const spread: Topics = new Map();
  for (const topics of all) for (const term of topics.keys()) spread.set(term, (spread.get(term) ?? 0) + 1);
  for (const topics of all)
    for (const [term, count] of topics)
      topics.set(term, Math.sqrt(count) * Math.log(1 + all.length / (spread.get(term) ?? 1)));
  return all;
}

function sum(list: Topics[]): Topics {
  const total: Topics = new Map();
  for (const topics of list) {
    const length = Math.hypot(...[...topics.values()].slice(0, 5000));
    for (const [term, weight] of topics) total.set(term, (total.get(term) ?? 0) + weight / length);
  }
  return total;
}

function cosine(a: Topics, b: Topics): number {
  const dot = (x: Topics, y: Topics): number => [...x].reduce((all, [term, w]) => all + w * (y.get(term) ?? 0), 0);
  return dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
}

/** A commit or a long pause closes a piece of work, even when the next one is in the same code. */
function closure(before: Exchange, after: Exchange): number {
  const pause = Date.parse(after.prompt?.timestamp ?? '') - Date.parse(before.answer?.timestamp ?? '');
  return (commitsOf(before.answer).length ? 0.5 : 1) * (pause > LONG_PAUSE_MS ? 0.7 : 1);
}

/** A prompt that got no answer is completed by the next, and so is one that the user broke into with a few words. */
const completes = ({ typed }: Exchange, { answer }: Exchange): boolean =>
  !answer || (Boolean(answer.interrupted) && termCount(typed) < RICH_PROMPT);

export function splitThreads(exchanges: Exchange[]): Thread[] {
  const topics = weighedTopics(exchanges);
  const opens = exchanges.map(opensSubject);
  const firstSubject = opens.indexOf(true);
  const cuts = exchanges.flatMap((exchange, at) => {
    const before = exchanges[at - 1];
    if (!before || !opens[at] || at === firstSubject || completes(exchange, before)) return [];
    const following = opens.slice(at + 1, at + NEIGHBOURS).indexOf(true);
    const own = sum(topics.slice(at, at + (following < 0 ? NEIGHBOURS : following + 1)));
    const earlier = topics.slice(Math.max(at - NEIGHBOURS, 0), at);
    const likeness = Math.max(cosine(sum(earlier), own), cosine(sum(earlier.slice(-1)), own));
    const isFaint = subjectIn(exchange) === 'faint';
    return { at, likeness: likeness * closure(before, exchange) * (isFaint ? 1.8 : 1) };
  });
  const clear = cuts.filter(({ likeness }) => likeness < SAME_THREAD);
  // The latest cuts always count, since they part what is live from what is not.
  const latest = clear.splice(-2);
  const clearest = clear.sort((a, b) => a.likeness - b.likeness).slice(0, MOST_THREADS - 1 - latest.length);
  const starts = new Set([...clearest, ...latest].map(({ at }) => at));
  const threads: Thread[] = [];
  exchanges.forEach((exchange, at) => {
    if (starts.has(at) || !threads.at(-1)?.push(exchange)) threads.push([exchange]);
  });
  return threads;
}
