// Turns the signals' chances into an item's weight, its heading and the words that must go with it.
import { editsFiles, isMidWork, quote, type Chat, type Exchange, type Find } from './chat.js';
import { REPLY_MARK, type Companions } from './companions.js';
import { isOverturned } from './hindsight.js';
import type { MinedItem, MinedKind } from './item.js';
import { gistFor, namesSubject, quoteRequest, reactionTo, replyTo, requestFor } from './pairing.js';
import { says, type Passage } from './prose/passage.js';
import { clip } from './prose/plain.js';
import { readWording, type Wording } from './prose/wording.js';
import { needOf, puzzleOf, riskOf } from './signals/scales.js';
import type { Subject } from './signals/signal.js';
import { Topics } from './signals/topics.js';
import { stanceOf } from './stance.js';
import { standsAlone } from './stands-alone.js';

export interface Judgement extends Companions {
  kind: MinedKind;
  weight: number;
  stance?: MinedItem['stance'];
}

/** The weight of a passage that is sure to be needed, found by a rule of strength 1. */
const FULL_WEIGHT = 6;
/** Their rules ask for more than the signals do, and the next agent can least do without them. */
const VOUCHED_BY_RULE = new Set<MinedKind>(['goal', 'instruction', 'dead-end']);
const LEAST_VOUCHED_NEED = 0.4;

const CHANCE = {
  /** Of holding and being clear. A find below it is doubtful, and goes under the neutral heading. */
  sure: 0.76,
  /** Of puzzling, above which a user's words are quoted with the reply. */
  needsReply: 0.15,
  /** Of being overtaken, above which a reply is not quoted. */
  safeReply: 0.15,
  /** Of being overtaken, above which a slight likeness is enough to quote the user's reaction. */
  risky: 0.18,
  /** How much a request must lower the chance of puzzling to be worth its room. */
  requestGain: 0.05,
};
const LONGEST = { reply: 180, reaction: 140 };

/** An instruction is carried to other sessions, where nothing explains its "it" or "this". */
const namesItsSubject = (passage: Passage): boolean =>
  says(passage, 'lasting') || passage.names > 0 || !says(readWording(passage.text.slice(0, 30)), 'vague', 'points');

/** A question that was answered in words says little without them. */
const BARE_QUESTION = 0.5;
const onlyAsks = (passage: Passage, { answer }: Exchange): boolean =>
  passage.turn.role === 'user' &&
  Boolean(answer) &&
  !editsFiles(answer) &&
  (says(passage, 'asks') || /[?？]/.test(passage.text));

type InContext = Companions & { puzzle: number };

export class Scales {
  private readonly topics: Topics;

  constructor(private readonly chat: Chat) {
    this.topics = new Topics(chat);
  }

  /** How much the next agent needs a find, if it holds. */
  worth({ passage, exchange, kind }: Find, strength: number): number {
    const { ends, exchanges } = this.chat;
    // An action has no wording to judge, so it gets what a good passage would.
    if (!passage) return strength * 1.5 * 1.5 ** (ends ? (exchange.position + 1) / exchanges.length : 0);
    const need = needOf(this.subject(passage, exchange));
    return strength * FULL_WEIGHT * (VOUCHED_BY_RULE.has(kind) ? Math.max(need, LEAST_VOUCHED_NEED) : need);
  }

  judge(find: Find, worth: number): Judgement {
    const { passage, exchange, kind, turn } = find;
    if (find.doubtful) return { kind: 'context', weight: worth, ...this.heading(readWording(find.text), exchange) };
    // These quote their own context.
    if (!passage || kind === 'goal' || kind === 'dead-end' || passage.turn !== turn) return { kind, weight: worth };
    const subject = this.subject(passage, exchange);
    const risk = riskOf(subject);
    const { puzzle, ...companions } = turn.role === 'user' ? this.withReply(subject) : this.withRequest(subject, risk);
    const holds = (1 - risk) * (1 - puzzle);
    const sure =
      kind === 'instruction'
        ? namesItsSubject(passage)
        : kind === 'open' || (holds >= CHANCE.sure && !companions.reaction && !isMidWork(passage, exchange));
    const weight =
      worth * holds * (kind === 'context' && !companions.response && onlyAsks(passage, exchange) ? BARE_QUESTION : 1);
    // A rule of the user's stands by itself.
    if (sure && kind !== 'context') return { kind, weight, ...(turn.role === 'user' ? {} : companions) };
    const note: Judgement = { kind: 'context', weight, ...companions };
    if (turn.role === 'user') return note;
    const stance = stanceOf(passage, exchange, this.chat);
    return { ...note, ...this.heading(passage, exchange, !companions.about), ...(stance && { stance }) };
  }

  /** A note is told under its prompt, unless it is clear alone and the prompt names nothing. */
  private heading(note: Wording, exchange: Exchange, spare = false): Pick<Judgement, 'about'> {
    const request = gistFor(note, exchange, this.chat);
    const helps = request && (!spare || namesSubject(request));
    return helps ? { about: { ...quoteRequest(request, exchange, this.chat), ...(spare && { spare }) } } : {};
  }

  private subject(passage: Passage, exchange: Exchange): Subject {
    return { passage, exchange, chat: this.chat, topics: this.topics };
  }

  private withRequest(subject: Subject, risk: number): InContext {
    const { passage, exchange, chat } = subject;
    const reaction = reactionTo(passage, exchange, chat, risk > CHANCE.risky);
    const alone = { puzzle: puzzleOf(subject), ...(reaction && { reaction: clip(reaction.text, LONGEST.reaction) }) };
    const request = requestFor(passage, exchange, chat);
    const puzzle = request ? puzzleOf({ ...subject, partner: request }) : 1;
    return request && puzzle < alone.puzzle - CHANCE.requestGain
      ? { ...alone, puzzle, about: quoteRequest(request, exchange, chat) }
      : alone;
  }

  private withReply(subject: Subject): InContext {
    const { passage, exchange } = subject;
    const puzzle = puzzleOf(subject);
    const reply = puzzle > CHANCE.needsReply && replyTo(passage, exchange, (each) => this.trustInReply(each, exchange));
    return reply
      ? { puzzle: puzzleOf({ ...subject, partner: reply }), response: REPLY_MARK + clip(reply.text, LONGEST.reply) }
      : { puzzle };
  }

  private trustInReply(passage: Passage, exchange: Exchange): number {
    const [subject, find] = [this.subject(passage, exchange), quote('context', passage, exchange)];
    const states = passage.terms.length >= 5 && !says(passage, 'chatter', 'narration', 'wavers', 'offer', 'hedge');
    const safe = states && standsAlone(find) && riskOf(subject) < CHANCE.safeReply && !isOverturned(find, this.chat);
    return safe ? 1 - puzzleOf(subject) : 0;
  }
}
