// Cuts an agent's prose into passages, leaving out narration and keeping each one with what it needs to make sense.
import type { Turn } from '../../transcript/session.js';
import type { Cue } from '../lexicon/cues.js';
import { splitBlocks, type Block } from './blocks.js';
import { LONGEST_PASSAGE, NO_CUES, says, type Passage } from './passage.js';
import { clip, isQuestion, plain, splitSentences } from './plain.js';
import { joinWording, readWording, type Wording } from './wording.js';

type Piece = Wording & { text: string };

const LONGEST_LABEL = 70;
/** Sentences that together are no longer than this stay together. */
const SHORT_PARAGRAPH = 200;
const SHORT_ITEM = 110;
const SHORT_CODE = 150;
/** A sentence with fewer topic words is a label or an exclamation. */
const FEWEST_TERMS = 4;

const piece = (text: string): Piece => ({ text, ...readWording(text) });
const leadsIn = (text: string): boolean => /[:：]$/.test(text);

const isLabel = ({ text, terms, cues }: Piece): boolean =>
  terms.length > 0 &&
  text.length <= LONGEST_LABEL &&
  !/[.!?。！？]$/.test(text) &&
  !cues.has('narration') &&
  !cues.has('chatter');

function join(first: Piece, glue: string, second: Piece): Piece {
  return { text: first.text + glue + second.text, ...joinWording(first, second) };
}

function isNarration(sentence: Piece): boolean {
  if (says(sentence, 'chatter') && sentence.terms.length < 7) return true;
  return says(sentence, 'narration') && !says(sentence, 'cause', 'reason', 'choice', 'futile');
}

/** A block's sentences, each joined to the one that it leans on. */
function statements(block: Block): Piece[] {
  const pieces: Piece[] = [];
  let adjacent = false;
  for (const text of splitSentences(plain(block.text))) {
    const sentence = piece(clip(text, LONGEST_PASSAGE));
    const last = adjacent ? pieces.at(-1) : undefined;
    adjacent = !isNarration(sentence) && (sentence.terms.length > 1 || block.type === 'item' || leadsIn(text));
    if (!adjacent) continue;
    const bound =
      last && (says(sentence, 'leaning') || Math.min(last.terms.length, sentence.terms.length) < FEWEST_TERMS);
    if (last && last.text.length + text.length < (bound ? LONGEST_PASSAGE : SHORT_PARAGRAPH))
      pieces[pieces.length - 1] = join(last, ' ', sentence);
    else pieces.push(sentence);
  }
  return pieces;
}

/** A code block or a quotation that is short enough to finish the sentence that introduces it. */
function inlined({ type, text }: Block): Piece | null {
  const lines = text
    .replace(/\\\n/g, '')
    .split('\n')
    .filter((line) => !/^(?:#|\/\/)/.test(line));
  const line = type === 'code' ? lines.join('; ').replace(/([;:{,]);/g, '$1') : lines.join(' ');
  if (!line || lines.length > 3 || line.length > SHORT_CODE) return null;
  return { ...piece(type === 'code' ? `\`${line}\`` : `“${plain(line)}”`), cues: new Set() };
}

class Cutter {
  readonly passages: Passage[] = [];
  private heading: Piece | null = null;
  private leads = true;
  /** The last passage, while what follows may still complete it. */
  private unfinished: Passage | null = null;
  /** What introduces the list that is being read. */
  private leadIn: Piece | null = null;
  private lastDepth = 0;

  constructor(private readonly turn: Turn) {}

  read(block: Block): void {
    if (block.type === 'heading') this.readHeading(block);
    else if (block.type === 'code' || block.type === 'quote') this.readCode(block);
    else if (block.type === 'paragraph') this.readParagraph(block);
    else this.readItem(block);
  }

  private readHeading({ text }: Block): void {
    this.heading = piece(plain(text).replace(/^\d+[.)]\s*|[:：]$/g, ''));
    this.leads = true;
    this.unfinished = this.leadIn = null;
  }

  private readCode(block: Block): void {
    const code = inlined(block);
    if (code && this.unfinished && leadsIn(this.unfinished.text)) this.extend(' ', code);
    else if (code && this.leads && this.heading) this.add(code, block);
    else if (this.unfinished) this.unfinished.cutShort = true;
    this.unfinished = this.leadIn = null;
  }

  private readParagraph(block: Block): void {
    this.unfinished = this.leadIn = null;
    // An action between two paragraphs ends the section: the agent is speaking anew.
    const since = this.passages.at(-1)?.at ?? 0;
    const acted = (action: { at: number }): boolean => action.at > since && action.at <= block.at;
    if (this.heading && !this.leads && (this.turn.commands.some(acted) || this.turn.edits.some(acted)))
      this.heading = null;
    const pieces = statements(block);
    for (const each of pieces) this.add(each, block);
    const last = pieces.at(-1);
    const bare = last && last.text.length < LONGEST_LABEL && !/[.!?。！？]$/.test(last.text);
    if (last && (leadsIn(last.text) || bare)) this.leadIn = last;
    else this.unfinished = null;
  }

  private readItem(block: Block): void {
    const [first, ...others] =
      block.type === 'row' ? [piece(clip(plain(block.text), LONGEST_PASSAGE))] : statements(block);
    if (!first) return;
    const before = this.unfinished;
    const completes = before && (leadsIn(before.text) || !before.listed);
    const short = first.text.length < SHORT_ITEM && before && (block.depth >= this.lastDepth || !before.listed);
    const room =
      before &&
      before.text.length + first.text.length <
        LONGEST_PASSAGE * (/,$| (?:or|and)$/.test(before.text) ? 1.5 : completes ? 1 : 0.8);
    if (before && room && (completes || short) && !isQuestion(before.text) && !(before.listed && leadsIn(first.text))) {
      this.extend(/[:：.。;]$/.test(before.text) ? ' ' : completes ? ': ' : '; ', first);
      before.listed = true;
    } else this.add(first, block);
    for (const other of others) this.add(other, block, true);
    if (others.length) this.unfinished = null;
    this.lastDepth = block.depth;
  }

  private extend(glue: string, more: Piece): void {
    if (this.unfinished) Object.assign(this.unfinished, join(this.unfinished, glue, more));
  }

  private add(body: Piece, block: Block, continued = false): void {
    const listed = block.type === 'item' || block.type === 'row';
    const labels = [listed ? this.leadIn : null, listed || this.leads ? this.heading : null];
    const label = continued ? null : labels.find((each) => each && isLabel(each));
    const whole = label ? join(label, leadsIn(label.text) ? ' ' : ': ', body) : body;
    const cues: Cue[] = [...(this.heading?.cues ?? []), ...(this.leadIn?.cues ?? [])];
    const section = cues.length ? new Set(cues) : NO_CUES;
    this.unfinished = { ...whole, turn: this.turn, at: block.at, section, listed, leads: this.leads, origin: 'typed' };
    this.passages.push(this.unfinished);
    this.leads = false;
  }
}

export function agentPassages(turn: Turn): Passage[] {
  const cutter = new Cutter(turn);
  for (const block of splitBlocks(turn.text)) cutter.read(block);
  return cutter.passages.flatMap((passage) => (leadsIn(passage.text) ? withoutLeadIn(passage) : passage));
}

/** A lead-in whose list or code was left out still stands as a sentence, unless it only points at them. */
function withoutLeadIn(passage: Passage): Passage[] {
  const sentences = splitSentences(passage.text.slice(0, -1));
  const last = sentences.at(-1) ?? '';
  if (
    readWording(last).terms.length <= FEWEST_TERMS + 1 ||
    /\b(?:these|following|below|either|is|are|by|seguintes?|siguientes?)\)?$|如下|以下/.test(last)
  )
    sentences.pop();
  return sentences.length ? [{ ...passage, ...piece(sentences.join(' ')), cutShort: sentences.at(-1) === last }] : [];
}
