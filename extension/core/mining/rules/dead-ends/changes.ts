// The sentences in which an agent says what it changed. They are read from the turn's text, since passages lack narration.
import type { Turn } from '../../../transcript/session.js';
import { editsFiles, type Exchange } from '../../chat.js';
import { once } from '../../once.js';
import { splitBlocks, type Block } from '../../prose/blocks.js';
import { says, type Passage } from '../../prose/passage.js';
import { clip, isQuestion, plain, splitSentences } from '../../prose/plain.js';
import { isUnspaced } from '../../prose/word-table.js';
import { readWording, shareIn, type Wording } from '../../prose/wording.js';
import {
  advisesChange,
  filler,
  intendsChange,
  isUnfinished,
  listsChange,
  madeChange,
  namesOnlyPlace,
  onlyProbes,
  onTheSide,
} from './change-signs.js';

export const TEST_TALLY =
  /\d[^.;]{0,25}\b(?:pass|fail|✅)|\b(?:tests?|checks?|builds?|lint|CI|typecheck|suite)\b[^.;]{0,20}\b(?:pass|green|clean)/i;

interface Sentence {
  text: string;
  block: Block;
  next: Block | undefined;
  /** The heading above it. */
  heading: string;
  /** It stands under a later point of a list. */
  minor: boolean;
}

export interface Change extends Wording {
  text: string;
  how: 'made' | 'intended' | 'advised';
  /** Its heading and its paragraph, which often name the fault where the sentence does not. */
  setting: string;
  /** Agents tell of the cure first, and then of what else they did. */
  minor: boolean;
}

export const LONGEST_LINE = 320;
const LONGEST_CHANGE = 170;
const SHORT_CODE = 90;
/** A table that a terminal drew runs its cells together. */
const DRAWING = /[\u2500-\u257f]/;

/** Some exports drop the actions between announcements, and leave "Let me add X: Now let me…". */
const apart = (sentence: string): string[] =>
  sentence.includes(': ') && /\b[Ll]et(?: me|['’]s)/.test(sentence)
    ? sentence.split(/(?<=:) (?=[A-Z][a-z]+\b)/)
    : [sentence];

export function sentencesIn(text: string): Sentence[] {
  let [heading, points] = ['', 0];
  return splitBlocks(text).flatMap((block, index, blocks) => {
    // "The fix:" names no fault, so the heading above it stays.
    if (block.type === 'heading' && (!heading || block.text.length > 15)) heading = block.text;
    if (block.type === 'heading' || block.type === 'paragraph') points = 0;
    if (block.type !== 'paragraph' && block.type !== 'item') return [];
    const words = plain(block.text);
    const minor = points > 0 || /^\W*[2-9]\./.test(heading);
    // An item that ends in a colon only labels those under it.
    if (block.type === 'item' && !/[:：]$/.test(words)) points++;
    return splitSentences(words)
      .flatMap(apart)
      .map((each) => ({ text: each, block, next: blocks[index + 1], heading, minor }));
  });
}

/** A sentence that leads in to a command or a line of code says little without it. */
function withItsCode({ text, next }: Sentence): string {
  if (!/[:：]$/.test(text)) return text;
  const short = next?.type === 'code' && next.text.length <= SHORT_CODE && /^[^\n]+$/.test(next.text);
  return short ? `${text} \`${next.text}\`` : text.slice(0, -1);
}

/** An intention counts only when an edit, or its code, comes next. */
function isCarriedOut({ text, block, next }: Sentence, turn: Turn): boolean {
  if (next?.type === 'code') return true;
  // Some exports show no edits, but the closing words tell of them.
  if (!turn.edits.length)
    return editsFiles(turn) || (/[:：]$/.test(text) && Boolean(madeChange(turn.text.slice(block.at))));
  return turn.edits.some(({ at }) => at > block.at && at <= (next?.at ?? Infinity));
}

const SUBORDINATOR = /(?:because|when|before|after|since|that|which|que|quando|cuando|когда) (?:eu |yo |я )?$/i;
const CONNECTOR = /(?:^|[^\w ] ?|\b(?:so|and|then|now|first|finally|instead|also) )$/i;

/** "It broke when I added the cache" and "the flag I used" tell of an older change. */
function reportsChange(text: string): boolean {
  const match = madeChange(text);
  if (!match) return false;
  const before = text.slice(0, match.index);
  if (/^we\b/.test(match[0])) return before === '';
  return !SUBORDINATOR.test(before) && (!/^i\b/.test(match[0]) || CONNECTOR.test(before));
}

function howTold(sentence: Sentence, turn: Turn): Change['how'] | undefined {
  // "Set" is its own past tense.
  if (reportsChange(sentence.text) && (editsFiles(turn) || !sentence.text.startsWith('Set '))) return 'made';
  if (sentence.block.type === 'item' && editsFiles(turn) && listsChange(sentence.text)) return 'intended';
  if (intendsChange(sentence.text)) return isCarriedOut(sentence, turn) ? 'intended' : undefined;
  return !editsFiles(turn) && advisesChange(sentence.text) ? 'advised' : undefined;
}

const PLACE =
  /\b[Ll]ines? \d+(?:\D{1,4}\d+)?|\S+\.(?:[jt]sx?|py|css|html|php|go|rs|java|cs|vue|json|ya?ml|md|kt|swift|dart|rb|c|cpp|h|pas)\b/g;

const WORD = /[\w\u00c0-\u1fff]+(?:[-.]\w+)*|修[改复]|问题|代码|文件|[以如]下/g;

const emptyWords = new Map<string, boolean>();
const MOST_WORDS = 20_000;

function saysNothing(word: string): boolean {
  if (emptyWords.size > MOST_WORDS) emptyWords.clear();
  const empty =
    emptyWords.get(word) ??
    (!/[-.]/.test(word) && (Boolean(filler(word)) || says(readWording(word), 'failure', 'fixed')));
  emptyWords.set(word, empty);
  return empty;
}

/** "I updated app.js to fix the error" tells where, and not what. */
export function substance(text: string): Wording {
  return readWording(text.replace(PLACE, '').replace(WORD, (word) => (saysNothing(word) ? ' ' : word)));
}

/** From the clause that tells of the change, where a long diagnosis comes before it. */
function fromItsClause(text: string): string {
  if (text.length <= LONGEST_CHANGE) return text;
  const verb = (madeChange(text) ?? intendsChange(text))?.index ?? 0;
  return clip(
    verb > LONGEST_CHANGE / 3 && /\s/.test(text.charAt(verb - 1)) ? `…${text.slice(verb)}` : text,
    LONGEST_CHANGE,
  );
}

function changeIn(sentence: Sentence, turn: Turn): Change | undefined {
  const how = howTold(sentence, turn);
  if (!how || isQuestion(sentence.text) || TEST_TALLY.test(sentence.text) || DRAWING.test(sentence.text))
    return undefined;
  const text = fromItsClause(withItsCode(sentence));
  if (isUnfinished(text) || namesOnlyPlace(text) || onlyProbes(text) || says(readWording(text), 'offer'))
    return undefined;
  if (says(readWording(text.slice(0, 25)), 'hedge')) return undefined;
  const wording = substance(text);
  const names = wording.names || Number(text.includes('`'));
  if (wording.terms.length < (names ? 2 : 3) || (how === 'advised' && !names)) return undefined;
  // Advice comes as steps, and the last is often the cure.
  const minor = (sentence.minor && how !== 'advised') || Boolean(onTheSide(text));
  const setting = `${sentence.heading.replaceAll('-', ' ')} ${sentence.block.text}`;
  return { ...wording, names, text, how, setting, minor };
}

/** Of more pieces of advice, nobody knows which the user took. */
const MOST_ADVICE = 2;

/** Several rules ask, of the same few turns. */
export const changesIn = once((turn: Turn): Change[] => {
  const sentences = sentencesIn(turn.text);
  const changes = sentences.flatMap((sentence) => changeIn(sentence, turn) ?? []);
  const own = changes.filter(({ how }) => how !== 'advised');
  return own.length || sentences.filter(({ text }) => advisesChange(text)).length > MOST_ADVICE ? own : changes;
});

/** What an agent announces in the midst of more edits is often a repair on the side. */
const FEW_EDITS = 4;
const MERIT = { made: 4, intended: 2, advised: 0 };

/** A long answer full of guesses and questions weighs changes that it never makes. */
const thinksAloud = (said: Passage[]): boolean =>
  said.length >= 12 &&
  said.filter((each) => says(each, 'hedge') || each.text.includes('?')).length > said.length * 0.25;

/** In a script without spaces every pair of characters is a term, so two of them count as one word. */
export const weightOf = (terms: string[]): number =>
  terms.reduce((sum, term) => sum + (isUnspaced(term.charCodeAt(0)) ? 0.5 : 1), 0);

/** What the user dictated stays, whatever else is wrong. Nor does a change told only in their words say what was done. */
function isAgentsIdea({ terms }: Change, { typed }: Exchange): boolean {
  const asked = typed.flatMap((passage) => passage.terms);
  return shareIn(terms, asked) < 0.6;
}

/** The change that was meant to cure a fault. If the prompt raised others too, only words in common can tell which. */
export function changeFor(exchange: Exchange, fault: string[], onlyFault: boolean): Change | undefined {
  const { answer, said } = exchange;
  if (!answer || thinksAloud(said)) return undefined;
  const isMain = ({ how, minor }: Change): boolean =>
    onlyFault && !minor && (how !== 'intended' || answer.edits.length <= FEW_EDITS);
  const shared = (terms: string[]): number => Math.min(weightOf(fault.filter((term) => terms.includes(term))), 3);
  return changesIn(answer)
    .map((change) => ({ change, bearing: shared(readWording(change.setting).terms) }))
    .filter(({ change, bearing }) => (bearing >= 2 || isMain(change)) && isAgentsIdea(change, exchange))
    .map(({ change, bearing }, at) => ({
      change,
      merit:
        MERIT[change.how] -
        4 * Number(change.minor) +
        bearing +
        shared(change.terms) +
        Math.min(change.names, 2) * 1.5 +
        Math.min(change.terms.length, 8) / 4 -
        at / 2,
    }))
    .sort((a, b) => b.merit - a.merit)[0]?.change;
}
