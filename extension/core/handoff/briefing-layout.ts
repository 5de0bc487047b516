// Sets quotations as lines. What the agent said stands under the request that it answered, which gives it its subject.
import { bare, PASTED_MARK, REPLY_MARK } from '../mining/companions.js';
import type { MinedItem, MinedKind } from '../mining/item.js';
import { neutralise } from '../text/frame.js';
import { follows, runsOf, type Fragment } from './briefing-runs.js';

/** Words that a quotation brings to an entry: an exchange, or a line that stands by itself. */
export interface Part extends Fragment {
  entry: string;
  kind: MinedKind;
  /** `request` heads an answer that nothing else heads. `reaction` and `reply` are quoted for another item's sake. */
  as: 'line' | 'prompt' | 'request' | 'reaction' | 'answer' | 'reply' | 'edits';
  /** Left out of a briefing that is short of room. */
  spare?: boolean;
}

export interface Line {
  kind: MinedKind;
  shown: string;
}

/** Answers to "go on" belong to the request before it. */
export const exchangeOf = ({ role, turn, about }: Pick<MinedItem, 'role' | 'turn' | 'about'>): string =>
  `exchange ${role === 'user' ? turn : (about?.turn ?? turn - 1)}`;

/** The parts of an item that is told together with the rest of its exchange. */
export function toldParts(item: MinedItem): Part[] {
  const { kind, role, turn, text, place, stance, about, response, reaction } = item;
  const part = (as: Part['as'], words: string, at: number): Part => ({
    entry: exchangeOf(item),
    kind,
    as,
    text: words,
    citation: `${at}`,
  });
  if (role === 'user') {
    const own = { ...part('prompt', text, turn), place };
    if (!response) return [own];
    return [own, part(response.startsWith(REPLY_MARK) ? 'reply' : 'edits', response.replace(REPLY_MARK, ''), turn + 1)];
  }
  return [
    { ...part('answer', text, turn), place, mark: stance && `(${stance})` },
    ...(about ? [{ ...part('request', about.text, about.turn), place: about.place, spare: about.spare }] : []),
    ...(reaction
      ? [{ ...part('reaction', reaction, turn + 1), entry: exchangeOf({ role: 'user', turn: turn + 1 }) }]
      : []),
  ];
}

const line = (kind: MinedKind, text: string, citation: string, indent = ''): Line => ({
  kind,
  shown: neutralise(`${indent}- ${text.replace(/\s+/g, ' ')} [${citation}]\n`),
});

const inOrder = (parts: Part[]): Part[] =>
  [...parts].sort((a, b) => Number(a.citation) - Number(b.citation) || (a.place?.nth ?? -1) - (b.place?.nth ?? -1));

/** Those of `parts` whose words are not there yet. */
function unseen(parts: Part[], shown: Part[]): Part[] {
  const added: Part[] = [];
  for (const part of parts) {
    if (![...shown, ...added].some(({ text }) => text.includes(bare(part.text)))) added.push(part);
  }
  return inOrder(added);
}

/** Passages of one prompt as one quotation. */
function quoted(prompt: Part[]): string {
  const words = prompt.map((part, at) => {
    const [before, { text }] = [prompt[at - 1], part];
    if (!before) return text;
    const glue =
      !follows(before, part) && !before.text.endsWith('…') ? ' … ' : /\p{P}$/u.test(before.text) ? ' ' : '; ';
    return (
      glue +
      (before.text.startsWith(PASTED_MARK) && text.startsWith(PASTED_MARK) ? text.slice(PASTED_MARK.length) : text)
    );
  });
  return `User: “${words.join('')}”`;
}

function exchangeLines(kind: MinedKind, prompt: Part[], answer: Part[], edits?: Part): Line[] {
  const [asked] = prompt;
  const runs = runsOf(answer);
  if (!asked) return runs.map(({ text, citation }) => line(kind, text, citation));
  if (runs.length) {
    return [
      line(kind, quoted(prompt), asked.citation),
      ...runs.map(({ text, citation }) => line(kind, text, citation, '  ')),
    ];
  }
  return edits
    ? [line(kind, `${quoted(prompt)} → ${edits.text}`, `${asked.citation}, ${edits.citation}`)]
    : [line(kind, quoted(prompt), asked.citation)];
}

const MOST_REQUESTS = 2;

/** What heads answers: `prompt`, with any other part of it that one of them needs. */
function headOf(prompt: Part[], requests: Part[]): Part[] {
  const needed = unseen(
    requests.filter(({ spare }) => !spare),
    prompt,
  ).slice(0, MOST_REQUESTS);
  return prompt.length || needed.length ? inOrder([...prompt, ...needed]) : requests.slice(0, 1);
}

/** The lines of one entry, each with the heading that it goes under. */
export function linesOf(parts: Part[]): Line[] {
  const all = (as: Part['as'], kind?: MinedKind): Part[] =>
    parts.filter((part) => part.as === as && (!kind || part.kind === kind));
  const answers = all('answer');
  const notes = all('answer', 'context');
  const told = notes.length ? inOrder(notes) : unseen(all('reply'), answers).slice(0, 1);
  const sureKinds = new Set(answers.flatMap(({ kind }) => (kind === 'context' ? [] : kind)));
  const sure = [...sureKinds].map((kind) => ({ kind, head: headOf([], all('request', kind)) }));
  // A prompt that heads a result needs no line of its own.
  const shown = told.length ? [] : sure.flatMap(({ head }) => head);
  const prompt = unseen([...all('prompt'), ...all('reaction')], shown);
  return [
    ...all('line').map(({ kind, text, citation }) => line(kind, text, citation)),
    ...sure.flatMap(({ kind, head }) => exchangeLines(kind, head, inOrder(all('answer', kind)))),
    ...exchangeLines('context', headOf(prompt, all('request', 'context')), told, all('edits')[0]),
  ];
}
