import { neutralise } from '../text/frame.js';
import { plain, withoutLinks } from '../mining/prose/plain.js';
import { cutMiddle, fitsBudget, tokenCost } from '../text/tokens.js';
import type { StoredSession, Turn } from '../transcript/session.js';
import { OWN_MARK } from './gameplan.js';

export const PULSE_TURNS = 5;
/** Characters. A longer turn is sure to be cut, and loses its markup then. */
const LONGEST_SHOWN = 50_000;

function turnText({ text, commands, edits, unnamedEdits }: Turn): string {
  return (
    neutralise(text.length < LONGEST_SHOWN ? withoutLinks(text) : text) ||
    `(no words; ${commands.length} commands, ${unnamedEdits ?? edits.length} edits)`
  );
}

/** Shares `budget` evenly, and passes on what a short turn leaves over. */
function fairShares(costs: number[], budget: number): number[] {
  const ascending = [...costs].sort((a, b) => a - b);
  let left = budget;
  for (const [at, cost] of ascending.entries()) {
    const share = Math.floor(left / (ascending.length - at));
    if (cost > share) return costs.map((each) => Math.min(each, share));
    left -= cost;
  }
  return costs;
}

/** Markup goes before any word does, and no word is left in half. */
function shorten(text: string, budget: number, pointer: string): string {
  if (fitsBudget(text, budget)) return text;
  const reach = budget * 40;
  // Taking markup out can join the halves of a tag.
  const words = neutralise(
    plain(text.length > 2 * reach ? `${text.slice(0, reach)}${pointer}${text.slice(-reach)}` : text),
  );
  const cut = cutMiddle(words, budget, pointer);
  const at = cut.indexOf(pointer);
  if (at < 0) return cut;
  return (
    cut.slice(0, at).replace(/ \S{0,20}$/, '') + pointer + cut.slice(at + pointer.length).replace(/^\S{0,20} /, '')
  );
}

/** The last turns within `budget`. A turn that is too long loses its middle, and points to the rest. */
export function composePulse({ id, turns: all }: StoredSession, budget: number): string {
  const turns = all.slice(-PULSE_TURNS);
  const layOut = (texts: string[]): string =>
    `${OWN_MARK}\n# Pulse: the last turns\n${turns
      .map(({ index, role }, at) => `## ${index} ${role}\n${texts[at]}\n`)
      .join('')}`;
  const texts = turns.map(turnText);
  const costs = texts.map((text) => (fitsBudget(text, budget) ? tokenCost(text) : budget));
  // The last turn is where the next agent picks up, so it draws two shares.
  const lastCost = costs.pop() ?? 0;
  costs.push(Math.ceil(lastCost / 2), Math.ceil(lastCost / 2));
  for (let room = budget - tokenCost(layOut(texts.map(() => ''))); ; room -= 5) {
    const shares = fairShares(costs, Math.max(room, 0));
    const pulse = layOut(
      turns.map(({ index }, at) =>
        shorten(
          texts[at] ?? '',
          (shares[at] ?? 0) * (at === turns.length - 1 ? 2 : 1),
          ` […baton show ${id} --turn ${index}…] `,
        ),
      ),
    );
    if (room <= 0 || fitsBudget(pulse, budget)) return pulse;
  }
}
