// A passage's id spells out where it lies, so that ranking needs no look-ups: session key, turn, kind, then order.
// It fits the 53 bits of a JavaScript number.

export const PASSAGE_KINDS = ['prose', 'failure', 'command', 'edit'] as const;
export type PassageKind = (typeof PASSAGE_KINDS)[number];

export const PASSAGES_PER_KIND = 2 ** 12;
export const PASSAGES_PER_TURN = PASSAGES_PER_KIND * PASSAGE_KINDS.length;
export const TURNS_PER_SESSION = 2 ** 20;

export const turnId = (sessionKey: number, turn: number): number => sessionKey * TURNS_PER_SESSION + turn;

export const passageId = (turn: number, kind: PassageKind = 'prose', order = 0): number =>
  turn * PASSAGES_PER_TURN + PASSAGE_KINDS.indexOf(kind) * PASSAGES_PER_KIND + order;

export const turnOfPassage = (passage: number): number => Math.floor(passage / PASSAGES_PER_TURN);
export const sessionOfTurn = (turn: number): number => Math.floor(turn / TURNS_PER_SESSION);

export function kindOfPassage(passage: number): PassageKind {
  return PASSAGE_KINDS[Math.floor((passage - passageId(turnOfPassage(passage))) / PASSAGES_PER_KIND)] ?? 'prose';
}
