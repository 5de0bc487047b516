// Turns as text within a budget. Whatever is left out is named, with the command that shows it.
import { renderTurn } from '../handoff/recorder.js';
import { neutralise } from '../text/frame.js';
import { cutMiddle, fitsBudget, tokenCost } from '../text/tokens.js';
import type { Turn } from '../transcript/session.js';

export interface Excerpt {
  text: string;
  /** Each turn that the text shows, with the tokens it was given. */
  shown: { turn: Turn; tokens: number }[];
}

/** With less room than this, a turn is left for the next call. */
const LEAST_TOKENS = 80;

/** Among other turns, written code and the output of commands that worked would crowd out the talk. */
function brief(turn: Turn): string {
  const edits = turn.edits.map((edit) => ({ ...edit, written: undefined }));
  const commands = turn.commands.map((run) => (run.status === 'failed' ? run : { ...run, output: undefined }));
  return neutralise(renderTurn({ ...turn, edits, commands }));
}

/** Gives the budget to turns in the order given, at most half to any but the last, and shows them in their own order. */
export function excerptTurns(session: string, byPriority: Turn[], budget: number): Excerpt {
  const pieces: (Excerpt['shown'][number] & { text: string })[] = [];
  let left = budget;
  for (const turn of byPriority) {
    if (left < LEAST_TOKENS) break;
    const room = turn === byPriority.at(-1) ? left : Math.min(left, Math.max(LEAST_TOKENS, Math.floor(budget / 2)));
    const text = cutMiddle(brief(turn), room - 1, `\n\n[… cut: baton show ${session} --turn ${turn.index} …]\n\n`);
    const tokens = tokenCost(text) + 1;
    pieces.push({ turn, tokens, text });
    left -= tokens;
  }
  pieces.sort((a, b) => a.turn.index - b.turn.index);
  return { text: pieces.map(({ text }) => text).join(''), shown: pieces };
}

/** One whole turn, with its code and output, in parts that each fit the budget. */
export function partsOfTurn(turn: Turn, budget: number): string[] {
  const text = neutralise(renderTurn(turn));
  const parts: string[] = [];
  for (let start = 0; start < text.length;) {
    let part = text.slice(start, start + budget * 4);
    while (!fitsBudget(part, budget)) part = part.slice(0, Math.floor(part.length * 0.8));
    const lineEnd = part.lastIndexOf('\n') + 1;
    if (start + part.length < text.length) {
      part = lineEnd > part.length / 2 ? part.slice(0, lineEnd) : part.replace(/[\ud800-\udbff]$/, '');
    }
    parts.push(part);
    start += part.length;
  }
  return parts;
}
