// Finds where an answer stops telling of its work as it goes, and sums up.
import type { Turn } from '../../transcript/session.js';
import type { Block } from './blocks.js';
import { says } from './passage.js';
import { plain, splitSentences } from './plain.js';
import { readWording } from './wording.js';

/** Characters. A last action with this little after it, and this much before it, only follows the summary. */
const AFTERTHOUGHT = 300;
const SUMMARY = 600;
/** Longer than the sentence that announces an action. */
const PARAGRAPH_END = 240;

/** Transcripts leave out many actions, such as reading a file. The words that announce them remain. */
function announcesAction({ type, text }: Block, next: Block): boolean {
  if (type !== 'paragraph' || (next.type !== 'paragraph' && next.type !== 'heading')) return false;
  const last = readWording(splitSentences(plain(text.slice(-PARAGRAPH_END))).at(-1) ?? '');
  return says(last, 'narration')
    ? !says(last, 'chatter', 'offer')
    : next.type === 'paragraph' && last.terms.length > 1 && /ing\b[^.]*:$/.test(text.slice(-PARAGRAPH_END));
}

/** Offsets of the actions, known or announced, from the last to the first. */
function* actionsFromLast({ commands, edits }: Turn, blocks: Block[]): Generator<number> {
  const known = [...commands, ...edits].map(({ at }) => at).sort((a, b) => a - b);
  for (let at = blocks.length - 1; at > 0; at--) {
    const [before, block] = [blocks[at - 1], blocks[at]] as [Block, Block];
    while ((known.at(-1) ?? -1) > block.at) yield known.pop() ?? 0;
    if ((known.at(-1) ?? -1) <= before.at && announcesAction(before, block)) yield block.at;
  }
  yield* known.reverse();
}

/** An offset in the turn's text. */
export function summaryStart(turn: Turn, blocks: Block[]): number {
  let last: number | undefined;
  let end = turn.text.length;
  for (const at of actionsFromLast(turn, blocks)) {
    last ??= at;
    if (end - at >= SUMMARY) return at;
    if (turn.text.length - at > AFTERTHOUGHT) return last;
    end = at;
  }
  return end >= SUMMARY ? 0 : (last ?? 0);
}
