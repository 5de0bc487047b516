// Cuts an agent's prose into passages, keeping each one with what it needs to make sense.
import type { Turn } from '../../transcript/session.js';

import { splitBlocks, type Block } from './blocks.js';
import { LONGEST_PASSAGE, newPassage, says, type Passage } from './passage.js';
import { clip, isQuestion, plain, splitSentences } from './plain.js';
import {
  inlined,
  isLabel,
  join,
  leadsIn,
  LONGEST_BOUND,
  LONGEST_LABEL,
  piece,
  statements,
  type Piece,
} from './statements.js';
import { summaryStart } from './summary-start.js';
import { bothCues, readWording } from './wording.js';

const NUMBERING = /^\d+[.)]\s*|^(?:Step|Pass?o|Bước|Schritt|Étape) \d+[.:：]\s*|[:：]$/g;
const SHORT_ITEM = 110;
/** A lead-in with fewer topic words says nothing without its list. */
const FEWEST_TERMS = 6;

/** "export.ts" of "export.ts: streams the rows". */
const labelOf = ({ text }: Piece): Piece | null =>
  text ? piece(text.split(/[:：](?: |$)| [—–-] /, 1)[0] ?? text) : null;

class Cutter {
  readonly passages: Passage[] = [];
  private heading: Piece | null = null;
  private leads = true;
  /** The last passage, while what follows may still complete it. */
  private unfinished: Passage | null = null;
  /** What introduces the list that is being read. */
  private leadIn: Piece | null = null;
  /** The name that opens the list's latest outer item, for the items and sentences that belong to it. */
  private parent: { label: Piece | null; depth: number } | null = null;
  /** The last passage that holds several items of a list. */
  private gathered: Passage | null = null;
  private lastDepth = 0;
  private previousAt = -1;

  constructor(private readonly turn: Turn) {}

  read(block: Block, next: Block | undefined): void {
    if (block.type === 'heading') this.readHeading(block);
    else if (block.type === 'code' || block.type === 'quote') this.readCode(block);
    else if (block.type === 'paragraph') this.readParagraph(block, next?.type === 'item');
    else this.readItem(block);
    if (block.type !== 'item' && block.type !== 'code') this.parent = null;
    this.previousAt = block.at;
  }

  private readHeading({ text }: Block): void {
    this.heading = piece(plain(text).replace(NUMBERING, ''));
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

  private readParagraph(block: Block, beforeList: boolean): void {
    this.unfinished = this.leadIn = this.parent = null;
    // An action between two paragraphs ends the section: the agent is speaking anew.
    const since = this.passages.at(-1)?.at ?? 0;
    const acted = (action: { at: number }): boolean => action.at > since && action.at <= block.at;
    if (this.heading && !this.leads && (this.turn.commands.some(acted) || this.turn.edits.some(acted)))
      this.heading = null;
    const pieces = statements(block, beforeList);
    for (const each of pieces) {
      const before = this.passages.at(-1);
      const follows =
        each === pieces[0] && before?.at === this.previousAt && !before.listed && says(each, 'leaning', 'continuing');
      if (follows && !isQuestion(each.text) && before.text.length + each.text.length < LONGEST_BOUND) {
        this.unfinished = before;
        this.extend(' ', each);
      } else this.add(each, block);
    }
    const last = pieces.at(-1);
    const bare = last && last.text.length < LONGEST_LABEL && !/[.!?。！？]$/.test(last.text);
    if (last && (leadsIn(last.text) || bare)) this.leadIn = last;
    else this.unfinished = null;
  }

  private readItem(block: Block): void {
    const [first, ...others] =
      block.type === 'row' ? [piece(clip(plain(block.text), LONGEST_PASSAGE))] : statements(block);
    if (!first) return;
    if (this.parent && block.depth <= this.parent.depth) this.parent = null;
    const before = this.unfinished;
    const completes = before && (leadsIn(before.text) || !before.listed);
    const short = first.text.length < SHORT_ITEM && before && (block.depth >= this.lastDepth || !before.listed);
    const room =
      before &&
      before.text.length + first.text.length <
        LONGEST_PASSAGE * (/,$| (?:or|and)$/.test(before.text) ? 1.5 : completes ? 1 : 0.8);
    if (before && room && (completes || short) && !isQuestion(before.text) && !(before.listed && leadsIn(first.text))) {
      this.extend(/[:：.。;]$/.test(before.text) ? ' ' : completes ? ': ' : '; ', first);
      if (!completes) this.gathered = before;
      before.listed = true;
    } else this.add(first, block);
    this.parent ??= { label: labelOf(first), depth: block.depth };
    for (const other of others) this.add(other, block, true);
    if (others.length) this.unfinished = null;
    this.lastDepth = block.depth;
  }

  private extend(glue: string, more: Piece): void {
    if (this.unfinished) Object.assign(this.unfinished, join(this.unfinished, glue, more));
  }

  private add(body: Piece, block: Block, continued = false): void {
    const listed = block.type === 'item' || block.type === 'row';
    // A later sentence that names nothing is most often about what its heading names.
    const orphan = Boolean(this.heading?.names) && (!body.names || /^\S+: /.test(body.text));
    const labels = [listed ? this.leadIn : null, listed || this.leads || orphan ? this.heading : null];
    const label = [this.parent?.label, ...(continued ? [] : labels)].find((each) => each && isLabel(each));
    const whole = label ? join(label, leadsIn(label.text) ? ' ' : ': ', body) : body;
    if (listed && !continued && this.unfinished && this.unfinished === this.gathered) this.unfinished.listGoesOn = true;
    this.unfinished = newPassage(whole.text, whole, this.turn, block.at, this.leads);
    this.unfinished.section = bothCues(this.heading?.cues ?? 0, this.leadIn?.cues ?? 0);
    this.unfinished.listed = listed;
    this.unfinished.nth = this.passages.length;
    this.passages.push(this.unfinished);
    this.leads = false;
  }
}

/** All that the agent said, and the part of it that sums up. */
export function agentPassages(turn: Turn, [from, to] = [0, turn.text.length]): { said: Passage[]; closing: Passage[] } {
  const cutter = new Cutter(turn);
  const blocks = splitBlocks(turn.text.slice(from, to), from);
  blocks.forEach((block, at) => cutter.read(block, blocks[at + 1]));
  const said = cutter.passages.flatMap((passage) => (leadsIn(passage.text) ? withoutLeadIn(passage) : passage));
  const start = summaryStart(turn, blocks);
  return { said, closing: said.filter(({ at }) => at >= start) };
}

/** A lead-in whose list or code was left out still stands as a sentence, unless it only points at them. */
function withoutLeadIn(passage: Passage): Passage[] {
  const sentences = splitSentences(passage.text.slice(0, -1));
  const last = sentences.at(-1) ?? '';
  if (
    readWording(last).terms.length < FEWEST_TERMS ||
    /\b(?:these|following|below|either|is|are|by|seguintes?|siguientes?)\)?$|如下|以下/.test(last)
  )
    sentences.pop();
  if (!sentences.length) return [];
  return [
    Object.assign(passage, piece(sentences.join(' ')), { names: passage.names, cutShort: sentences.at(-1) === last }),
  ];
}
