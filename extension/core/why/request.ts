// The prompt that asked for a change.
import { says } from '../mining/prose/passage.js';
import { clip, plain } from '../mining/prose/plain.js';
import { userPassages } from '../mining/prose/user-passages.js';
import { readWording } from '../mining/prose/wording.js';
import type { Turn } from '../transcript/session.js';

export interface Request {
  text: string;
  turn: number;
  /** The "yes" or "go ahead" with which the user let the agent act on it. */
  approval: string | null;
}

const LONGEST_REQUEST = 400;
const LONGEST_APPROVAL = 80;
const GO_ON =
  /^(?:y|k|lgtm|approved?|accept(?:ed)?|confirm(?:ed)?|correct|retry|resume|next|apply|implement|fix|keep|carry|finish|start|plan|changes?|ahead|sounds|thanks|them|\d+|(?:开始|继续|执行|可以)吧?)$/i;
/** "Yes, start implementing, and add tests as you go": terms for the work, which was asked for before. */
const ON_TERMS =
  /^(?:(?:yes|yeah|yep|ok|okay|sure|great|good)\W+)?(?:please )?(?:go ahead|do it|proceed|start implementing|implement (?:it|that|this|the plan))(?: please)?(?:[,.;!]| but )/i;

/** Whether a prompt only lets the agent go on, and names no work of its own. */
function onlyApproves(text: string): boolean {
  if (text.length <= LONGEST_REQUEST / 2 && ON_TERMS.test(text)) return true;
  if (text.length > LONGEST_APPROVAL) return false;
  const wording = readWording(text);
  if (says(wording, 'objects')) return false;
  const topics = text
    .split(/[\s,.!;:，。！]+/)
    .filter((word) => !GO_ON.test(word))
    .map(readWording)
    .filter((word) => !says(word, 'assent', 'chore', 'chatter'))
    .flatMap(({ terms }) => terms);
  return topics.length <= (says(wording, 'assent') ? 1 : 0);
}

/** A short prompt whole; of a long one what was typed, not the log or document pasted with it. */
function quote(prompt: Turn): string {
  if (prompt.text.length <= LONGEST_REQUEST) return prompt.text.replace(/\s+/g, ' ');
  const passages = userPassages(prompt);
  const typed = passages.filter(({ origin }) => origin === 'typed');
  const chosen = typed.flatMap(({ terms }) => terms).length >= 4 ? typed : passages;
  return clip(chosen.map(({ text }) => text).join(' ') || plain(prompt.text.slice(0, 2000)), LONGEST_REQUEST);
}

/** `earlier` are the turns before the one that made the change. */
export function requestBehind(earlier: Turn[]): Request | null {
  const prompts = earlier.filter(({ role }) => role === 'user').reverse();
  const [last] = prompts;
  if (!last) return null;
  const asking = prompts.find(({ text }) => !onlyApproves(text)) ?? last;
  return { text: quote(asking), turn: asking.index, approval: asking === last ? null : quote(last) };
}
