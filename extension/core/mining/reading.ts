// A session keeps a few hundred items however long it is, so the oldest answers of a very long one are only skimmed.
import type { Turn } from '../transcript/session.js';

/** Characters of the agent's prose. The first is some hundred and fifty pages, counted from the end. */
const READ_WHOLE = 300_000;
const SKIMMED_IN_ALL = 150_000;
/** About a paragraph. */
const LEAST_SKIMMED = 300;

export type Extent = [from: number, to: number];

const lastActionAt = ({ commands, edits }: Turn): number => Math.max(commands.at(-1)?.at ?? 0, edits.at(-1)?.at ?? 0);

/** For each answer that is skimmed, the part to read: the whole lines that open its summary, while there is room. */
export function skimmedAnswers(turns: Turn[]): Map<Turn, Extent> {
  let left = READ_WHOLE;
  const answers = turns.filter(({ role }) => role === 'assistant');
  const old = answers.slice(
    0,
    Math.max(
      answers.findLastIndex(({ text }) => (left -= text.length) < 0),
      0,
    ),
  );
  const length = Math.max(SKIMMED_IN_ALL / old.length, LEAST_SKIMMED);
  return new Map(
    old.map((turn, at): [Turn, Extent] => {
      if ((old.length - at - 1) * length > SKIMMED_IN_ALL) return [turn, [0, 0]];
      const from = lastActionAt(turn);
      const lineEnd = turn.text.indexOf('\n', from + length);
      return [turn, [from, lineEnd < 0 ? turn.text.length : lineEnd]];
    }),
  );
}
