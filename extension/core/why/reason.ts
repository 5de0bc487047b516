// The agent's own words on why it made an edit, chosen from the prose around that edit.
import { splitBlocks } from '../mining/prose/blocks.js';
import { says } from '../mining/prose/passage.js';
import { clip, isQuestion, plain, splitSentences } from '../mining/prose/plain.js';
import { readWording, type Wording } from '../mining/prose/wording.js';
import type { Edit, Turn } from '../transcript/session.js';
import { baseName, normalisePath } from './paths.js';

const LONGEST_REASON = 320;
/** Characters of an edit that are compared with the prose. */
const COMPARED = 4000;
const LEAST_SCORE = 1.5;
/** "I'll cap it to spare the gateway": an announcement that carries its purpose. */
const PURPOSE =
  /\b(?:so|to (?:stop|keep|make|let|allow|ensure|fix|handle|support|match|reduce|protect|prevent|avoid))\b/i;
/** An announcement of reading or checking says nothing of a change. */
const LOOKING =
  /\b(?:let me|let['’]s|i['’]ll|i will|i['’]m|i am|i need to|going to)(?: \w+)? (?:read|check|look|see|run|verif|inspect|search|view|examin|confirm|review|explor|find|trac|re-?run|test|wait)/i;
/** A report on the last command, such as "Builds clean." */
const STATUS =
  /^(?:\S+ ){0,3}(?:builds?|compiles?|tests?|lint|checks?)(?: \S+){0,2} (?:clean(?:ly)?|pass\w*|green|fine)\W*$/i;
/** A bare path or name, as aider puts above a block. */
const ONE_WORD = /^[!-~]+$/;

interface Sentence extends Wording {
  text: string;
  /** Offset of its block in the turn's text. Negative in a proposal that the user then approved. */
  at: number;
}

function sentencesOf(text: string, shift = 0): Sentence[] {
  return splitBlocks(text)
    .filter(({ type }) => type === 'paragraph' || type === 'item' || type === 'row')
    .flatMap((block) =>
      splitSentences(plain(block.text)).map((each) => ({ ...readWording(each), text: each, at: block.at + shift })),
    )
    .filter(
      (each) =>
        each.terms.length > 1 &&
        !isQuestion(each.text) &&
        ![LOOKING, STATUS, ONE_WORD].some((form) => form.test(each.text)),
    )
    .filter((each) => !says(each, 'offer') && !(says(each, 'chatter') && each.terms.length < 7));
}

const explains = (sentence: Sentence): boolean =>
  says(sentence, 'cause', 'reason', 'choice') || PURPOSE.test(sentence.text);
const narrates = (sentence: Sentence): boolean => says(sentence, 'narration') && !explains(sentence);

/** The words of the lines that an edit changed, with those inside its identifiers. */
function termsOf({ written = '', replaced = '' }: Edit): Set<string> {
  const only = (text: string, other: string): string => {
    const lines = new Set(other.split('\n'));
    return text
      .split('\n')
      .filter((line) => !lines.has(line))
      .join('\n')
      .slice(0, COMPARED);
  };
  const changed = `${only(written, replaced)}\n${only(replaced, written)}`;
  const parted = changed.replace(/(?<=[a-z])(?=[A-Z])|[_./-]/g, ' ').toLowerCase();
  return new Set(readWording(`${changed} ${changed.replaceAll('.', ' ')} ${parted}`).terms);
}

/** `proposal` is the agent's previous turn, where the user did no more than approve it. */
export function reasoner(turn: Turn, proposal: Turn | null): (edit: Edit) => string | null {
  const sentences = [
    ...(proposal ? sentencesOf(proposal.text, -proposal.text.length - 1) : []),
    ...sentencesOf(turn.text),
  ];
  const nameOf = ({ path }: Edit): string => baseName(normalisePath(path));
  const names = new Set(turn.edits.map(nameOf));
  const lastEdit = turn.edits.at(-1)?.at ?? 0;

  return (edit) => {
    const name = nameOf(edit);
    const terms = termsOf(edit);
    const others = [...names].filter((other) => other !== name);
    // What was said before an earlier action was said of that one, unless nothing has been said since.
    const since = (actions: { at: number }[]): number =>
      actions.reduce((last, { at }) => (at < edit.at ? Math.max(last, at) : last), -Infinity);
    const [sinceEdit, sinceCommand] = [since(turn.edits), since(turn.commands)];
    const score = (sentence: Sentence): number => {
      const named = sentence.text.includes(name);
      if (!named && others.some((other) => sentence.text.includes(other))) return 0;
      const shared = Math.min(sentence.terms.filter((term) => terms.has(term)).length, 4);
      if (sentence.terms.length < 4 && (narrates(sentence) || !(shared || named || explains(sentence)))) return 0;
      const leadsUp = sentence.at < edit.at && sentence.at >= sinceEdit;
      const announces = leadsUp && sentence.at >= sinceCommand;
      const sumsUp = sentence.at >= lastEdit;
      const diagnoses = sentence.at < edit.at && says(sentence, 'cause') && (leadsUp || shared > 0);
      if (!(announces || diagnoses || named || shared >= 2 || (sumsUp && !others.length))) return 0;
      const nearness = announces ? 2 + 1 / (1 + (edit.at - sentence.at) / 400) : Number(leadsUp || sumsUp);
      return nearness + shared * 0.5 + Number(named) + (explains(sentence) ? 2 : 0) - (narrates(sentence) ? 1 : 0);
    };
    const scores = sentences.map(score);
    const best = scores.reduce((top, each, at) => (each > (scores[top] ?? 0) ? at : top), 0);
    return (scores[best] ?? 0) >= LEAST_SCORE ? withNeighbours(sentences, best) : null;
  };
}

/** A cause and its cure often stand in two sentences of one paragraph. */
function withNeighbours(sentences: Sentence[], best: number): string {
  let text = sentences[best]?.text ?? '';
  for (const step of [-1, 1]) {
    const neighbour = sentences[best + step];
    if (!neighbour || neighbour.at !== sentences[best]?.at || text.length + neighbour.text.length >= LONGEST_REASON)
      continue;
    if (narrates(neighbour) && neighbour.terms.length < 4) continue;
    text = step < 0 ? `${neighbour.text} ${text}` : `${text} ${neighbour.text}`;
  }
  return clip(text.replace(/[:：]$/, '.'), LONGEST_REASON);
}
