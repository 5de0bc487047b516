// What the user asked for, laid down and agreed to.
import type { Turn } from '../../transcript/session.js';
import { editsFiles, offerIn, passageRule, quote, type Chat, type Exchange, type Find, type Rule } from '../chat.js';
import { PASTED_MARK } from '../companions.js';
import { LONGEST_PASSAGE, newPassage, says, type Passage } from '../prose/passage.js';
import { HOST_PROMPT } from '../prose/pasted.js';
import { clip, isQuestion, plain, splitSentences } from '../prose/plain.js';
import { readWording, shareIn } from '../prose/wording.js';

const speaks = (passage: Passage, terms = 4): boolean => passage.terms.length >= terms;

const LONGEST_PROMPT = 420;
/** Exchanges within which a chat finds its subject. */
const EARLY = 6;

function wholePrompt({ typed, pasted }: Exchange): string {
  const passages = [...typed, ...pasted].filter((passage) => speaks(passage, 2)).sort((a, b) => a.at - b.at);
  return clip(
    passages
      .slice(0, 4)
      .map(({ text }) => text)
      .join(' '),
    LONGEST_PROMPT,
  );
}

/** "Hi, which files are here?" only tries the agent out, and the chat never comes back to it. */
function warmsUp({ typed, pasted, answer }: Exchange, later: Exchange[]): boolean {
  const topics = later.slice(0, EARLY).flatMap((exchange) => exchange.typed.flatMap(({ terms }) => terms));
  const idle = ({ names, terms, text }: Passage): boolean =>
    !names && terms.length < 6 && /[?？]/.test(text) && !shareIn(terms, topics);
  return !pasted.length && !editsFiles(answer) && typed.every(idle);
}

function openingOf({ exchanges, opens }: Chat): Exchange | undefined {
  const spoken = opens
    ? exchanges.filter(({ typed, pasted }) => [...typed, ...pasted].some((passage) => speaks(passage, 3)))
    : [];
  const [first, ...later] = spoken;
  return first && warmsUp(first, later) ? (later[0] ?? first) : first;
}

export const openingRequest: Rule = {
  name: 'opening-request',
  strength: 6,
  find(chat) {
    const exchange = openingOf(chat);
    const first = exchange?.typed[0] ?? exchange?.pasted[0];
    return exchange && first ? [{ ...quote('goal', first, exchange), text: wholePrompt(exchange) }] : [];
  },
};

const asks = (passage: Passage): boolean => says(passage, 'asks') || isQuestion(passage.text);

export const statedGoal = passageRule(
  { name: 'stated-goal', strength: 2, kind: 'goal', from: 'typed' },
  (passage, { position }, { opens }) =>
    opens &&
    position < EARLY &&
    passage.leads &&
    says(passage, 'goal') &&
    says(readWording(passage.text.slice(0, 50)), 'goal') &&
    speaks(passage, 6) &&
    !asks(passage) &&
    !says(passage, 'persists', 'objects', 'praise'),
);

const CLAUSE_END = /(?<=[.,;:!?—]) |(?<=[，。；！？])| - |^(?:ok|okay|yes|no|also|and|but|please) /i;

/** "Use the debugger to find it" ends with its task. */
const MEANS_TO_A_TASK = /^use\b.*\bto \w/i;

/** Judged clause by clause: "don't touch it" lays down a rule, and "the buttons don't work" does not. */
function laysDownRule(text: string): boolean {
  let questioning = false;
  return text.split(CLAUSE_END).some((clause) => {
    const wording = readWording(clause);
    questioning ||= says(wording, 'asks');
    const rule =
      says(wording, 'standing') &&
      !says(wording, 'persists', 'hedge', 'chatter') &&
      !MEANS_TO_A_TASK.test(clause) &&
      // "Leave that for now"
      !(says(wording, 'deferred') && wording.terms.length < 2) &&
      !questioning &&
      !isQuestion(clause);
    if (/[.!?。！？]$/.test(clause)) questioning = false;
    return rule;
  });
}

/** "Don't change anything, just tell me: …?" holds for one answer, a complaint for one fault, and a scrap of a sentence for nothing. */
function holdsForNow(passage: Passage, { answer }: Exchange): boolean {
  if (says(passage, 'lasting')) return false;
  const scrap = !passage.leads && says(passage, 'leaning', 'continuing', 'points') && !passage.names;
  const onlyAsks = !editsFiles(answer) && (/[?？]/.test(passage.text) || says(passage, 'chore'));
  return scrap || onlyAsks || asks(passage) || says(readWording(passage.text.slice(0, 60)), 'persists');
}

export const standingInstruction = passageRule(
  { name: 'standing-instruction', strength: 2, kind: 'instruction', from: 'typed' },
  (passage, exchange) =>
    speaks(passage, 2) &&
    !holdsForNow(passage, exchange) &&
    !(
      says(passage, 'source') &&
      exchange.pasted.some(({ origin }) => origin === 'document') &&
      passage.text.length < 80
    ) &&
    (laysDownRule(passage.text) || (says(passage, 'objects') && says(passage, 'wish') && !asks(passage))),
);

/** The first prompt is quoted whole as the goal, but a rule within it must also carry to later sessions. */
export const openingRule: Rule = {
  name: 'opening-rule',
  strength: 2,
  find(chat) {
    const exchange = openingOf(chat);
    const first = exchange?.typed[0];
    const rules = splitSentences(first?.text ?? '').filter((sentence) => {
      const rule = exchange && first && newPassage(sentence, readWording(sentence), first.turn, first.at, false);
      return rule && speaks(rule, 2) && laysDownRule(sentence) && !holdsForNow(rule, exchange);
    });
    return exchange && first && rules.length
      ? [{ kind: 'instruction', text: rules.join(' '), turn: first.turn, exchange }]
      : [];
  },
};

const MOST_PASTED = 6;

/** A pasted specification can matter, but nobody can tell that the user stands behind each line of it. */
export const pastedRequirement: Rule = {
  name: 'pasted-requirement',
  strength: 0.95,
  find: ({ exchanges }) =>
    exchanges.flatMap((exchange) =>
      exchange.pasted
        .filter(
          (passage) =>
            passage.origin !== 'machine' &&
            !exchange.prompt?.text.includes(HOST_PROMPT) &&
            speaks(passage, 6) &&
            passage.text.split('; ').length < 3 &&
            says(passage, 'standing', 'wish', 'goal', 'open', 'choice'),
        )
        .slice(0, MOST_PASTED)
        .map((passage) => ({ ...quote('context', passage, exchange), text: PASTED_MARK + passage.text })),
    ),
};

function wasStopped(exchange: Exchange | undefined): boolean {
  return Boolean(exchange?.answer?.interrupted) || exchange?.answer?.commands.at(-1)?.status === 'rejected';
}

/** What people say on stopping an agent is a correction, in any language. It may concern that moment alone. */
export const correction = passageRule(
  { name: 'correction', strength: 1.6, kind: 'context', from: 'typed' },
  (passage, { position }, { exchanges }) =>
    position > 0 &&
    passage.leads &&
    (wasStopped(exchanges[position - 1]) || says(passage, 'objects')) &&
    speaks(passage, 3),
);

export const unansweredRequest: Rule = {
  name: 'unanswered-request',
  strength: 3,
  find({ exchanges, ends }) {
    const exchange = exchanges.at(-1);
    const first = exchange?.typed[0];
    if (!ends || !exchange || !first || !speaks(first, 3) || (exchange.answer && !wasStopped(exchange))) return [];
    return [{ ...quote('open', first, exchange), text: `User: ${wholePrompt(exchange)}` }];
  },
};

export const request = passageRule(
  { name: 'request', strength: 1.25, kind: 'context', from: 'typed' },
  (passage) =>
    says(passage, 'wish', 'choice', 'deferred', 'standing') && speaks(passage, says(passage, 'contrast') ? 3 : 4),
);

export const remark = passageRule({ name: 'remark', strength: 1, kind: 'context', from: 'typed' }, (passage) =>
  speaks(passage, passage.names ? 3 : 5),
);

const PICK = /^(?:\D{0,12}[\s选選])?\(?([A-E1-5])\)?[.)!。吧]?(?:\s|[,，]|$)/;

const OPTION = /(?:^|[:：] )\(?([A-E])[.):：]|(?:Option|Opção|Opción|Вариант|Phương án|方案|案|옵션) ?([A-E1-5])\b/;

function pickedOption(reply: string, { said, answer }: Exchange, { taken }: Chat): Passage | undefined {
  const label = reply.length < 40 ? PICK.exec(reply)?.[1] : undefined;
  if (!label || !answer) return undefined;
  const options = said.filter(({ text }) => OPTION.test(text) && !isQuestion(text));
  const picked = options.findLast(({ text }) => OPTION.exec(text)?.slice(1).includes(label));
  if (!picked) return numberedOption(label, answer);
  // The options that were passed over would read as proposals that still stand.
  for (const option of options) if (option !== picked) taken.add(option);
  return picked;
}

function numberedOption(label: string, answer: Turn): Passage | undefined {
  const ending = answer.text.slice(-1500);
  const line = /[?？]/.test(ending)
    ? ending.split('\n').findLast((each) => /^\d[.)] /.test(each) && each[0] === label)
    : undefined;
  const text = line && clip(plain(line), LONGEST_PASSAGE);
  return text ? newPassage(text, readWording(text), answer, answer.text.length, true) : undefined;
}

function agreedOffer(reply: Passage, before: Exchange): Passage | undefined {
  if (!says(reply, 'assent') || reply.text.length > 60) return undefined;
  const offer = offerIn(before);
  // "Ok, now commit" answers nothing, and "yes" settles nothing when the question was "this or that?".
  const changesSubject = reply.terms.length > 2 && shareIn(reply.terms, offer?.terms ?? []) < 0.5;
  return offer &&
    speaks(offer, 5) &&
    !changesSubject &&
    !says(offer, 'chore', 'leaning', 'points') &&
    !/\b(?:or|ou|oder)\b|还是/.test(offer.text)
    ? offer
    : undefined;
}

/** "Yes" or "B" becomes a decision together with what it answered. */
export const answeredQuestion: Rule = {
  name: 'answered-question',
  strength: 2,
  find: (chat) =>
    chat.exchanges.flatMap((exchange): Find[] => {
      const [reply] = exchange.typed;
      const before = chat.exchanges[exchange.position - 1];
      const asked = reply && before && (pickedOption(reply.text, before, chat) ?? agreedOffer(reply, before));
      if (!reply || !asked) return [];
      // "Shall I write the test?" – "Yes" is only the next step.
      const settles = !isQuestion(asked.text) || says(asked, 'choice', 'contrast', 'removal', 'deferred', 'lasting');
      return [
        {
          ...quote(settles ? 'decision' : 'context', asked, exchange),
          turn: reply.turn,
          text: `${asked.text} → User: “${reply.text}”`,
        },
      ];
    }),
};
