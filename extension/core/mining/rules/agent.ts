// What the agent concluded, chose, finished and left.
import {
  editsFiles,
  exchangesAfter,
  isMidWork,
  passageRule,
  quote,
  reportsWork,
  type Exchange,
  type Rule,
} from '../chat.js';

import { says, saysOrStandsUnder, standsUnder, type Passage } from '../prose/passage.js';
import { isQuestion } from '../prose/plain.js';
import { readWording } from '../prose/wording.js';

/** An answer's first "That is…" leans only on the prompt, and enough names make up for it. */
const leans = (passage: Passage): boolean =>
  says(passage, 'leaning') && !(passage.leads && passage.names > 0 && passage.terms.length >= 10);
const states = (passage: Passage): boolean =>
  passage.terms.length >= 4 && !says(passage, 'offer') && !leans(passage) && !isQuestion(passage.text);

/** In a list of what was built, "rejects bad input" names no fault and "design decisions" no choice. */
const listsWork = (passage: Passage, exchange: Exchange): boolean =>
  passage.text.startsWith('✅') ||
  (passage.listed && (editsFiles(exchange.answer) || standsUnder(passage, 'fixed')) && !isMidWork(passage, exchange));

/** Far down a list, "due to" explains one item and not the list. */
const namesCause = (passage: Passage): boolean =>
  says(passage, 'cause') && (!passage.listed || says(readWording(passage.text.split('; ', 2).join(' ')), 'cause'));

const HANDLING =
  /error[- ](?:handling|messages?|toasts?|cases?|states?)|(?:gestion des|tratamento de|manejo de) err\S+|错误处理/gi;

/** "Error handling" is a feature. */
const namesFault = (passage: Passage): boolean =>
  says(passage, 'failure') &&
  (passage.text.search(HANDLING) < 0 || says(readWording(passage.text.replace(HANDLING, '')), 'failure'));

const DELIVERY = /\b(?:pushed|committed|merged|unstaged|uncommitted|deployed|PR ?#\d+|pull\/\d+)\b/i;

/** Work that was unfinished longer ago than this many exchanges has most often been done since. */
const STILL_CURRENT = 2;

export const leftOpen = passageRule(
  { name: 'left-open', strength: 2.2, kind: 'open', from: 'closing' },
  (passage, exchange, chat) =>
    !exchange.editedSince &&
    exchangesAfter(exchange, chat) <= STILL_CURRENT &&
    !says(passage, 'narration') &&
    !says(passage, 'fixed') &&
    !reportsWork(passage, exchange) &&
    states(passage) &&
    !says(passage, 'hedge') &&
    (standsUnder(passage, 'open') || says(readWording(passage.text.slice(0, 90)), 'open')) &&
    saysOrStandsUnder(passage, 'open') &&
    !/^[^;]*: ✅/.test(passage.text),
);

const ANYTHING_ELSE = /\b(?:other|another|else|autres?|otr[ao]s?|outr[ao]s?|weitere)\b|其他/i;

export const standingOffer = passageRule(
  { name: 'standing-offer', strength: 1.6, kind: 'open', from: 'closing' },
  (passage, exchange, chat) =>
    exchangesAfter(exchange, chat) === 0 &&
    passage.terms.length >= 4 &&
    says(passage, 'offer') &&
    (passage.names > 0 || (passage.terms.length >= 8 && !ANYTHING_ELSE.test(passage.text))) &&
    !passage.cutShort,
);

export const putOff = passageRule(
  { name: 'put-off', strength: 1.4, kind: 'context', from: 'closing' },
  (passage) =>
    states(passage) &&
    (says(passage, 'deferred') || (saysOrStandsUnder(passage, 'open') && !says(passage, 'hedge', 'fleeting'))) &&
    !says(passage, 'chatter') &&
    !passage.text.startsWith('✅'),
);

export const rootCause = passageRule(
  { name: 'root-cause', strength: 1.7, kind: 'finding', from: 'said' },
  (passage, exchange) =>
    states(passage) &&
    !says(passage, 'hedge', 'wavers', 'chatter', 'narration') &&
    !listsWork(passage, exchange) &&
    !DELIVERY.test(passage.text) &&
    !saysOrStandsUnder(passage, 'plan') &&
    !(
      (reportsWork(passage, exchange) || says(passage, 'undid')) &&
      !says(readWording(passage.text.slice(0, 60)), 'cause')
    ) &&
    !says(passage, 'prompts') &&
    (namesCause(passage) ||
      (passage.leads && standsUnder(passage, 'cause')) ||
      (namesFault(passage) && says(passage, 'reason') && !reportsWork(passage, exchange))) &&
    !standsUnder(passage, 'done'),
);

/** A change that is told as one way against another. In mid-work or in a list, that is most often a mere detail. */
const weighsAlternatives = (passage: Passage, exchange: Exchange): boolean =>
  says(passage, 'choice') &&
  says(passage, 'contrast') &&
  !isMidWork(passage, exchange) &&
  (reportsWork(passage, exchange) ? says(passage, 'reason') : !passage.listed && !says(passage, 'failure'));

export const choice = passageRule(
  { name: 'choice', strength: 1.3, kind: 'decision', from: 'said' },
  (passage, exchange) =>
    // A choice that no edit went with is only advice.
    editsFiles(exchange.answer) &&
    states(passage) &&
    (says(passage, 'decides') || weighsAlternatives(passage, exchange)) &&
    !says(passage, 'cause', 'deferred', 'hedge', 'open', 'temporary', 'fleeting', 'wavers', 'narration') &&
    passage.text.split('; ').length < 3,
);

export const trap = passageRule(
  { name: 'trap', strength: 1.9, kind: 'finding', from: 'said' },
  (passage, exchange) =>
    states(passage) &&
    !says(passage, 'hedge') &&
    says(passage, 'trap') &&
    namesFault(passage) &&
    !reportsWork(passage, exchange) &&
    !saysOrStandsUnder(passage, 'plan') &&
    (passage.names > 0 || (!passage.listed && passage.terms.length >= 7)) &&
    !listsWork(passage, exchange),
);

const MACHINE = /\b(?:[Ss]andbox\w*|PATH|[Pp]ermissions?|installed|PowerShell|proxy|firewall|[Oo]ffline|read-only)\b/;

/** The agent meets a limit of the machine in passing, and early. It will catch the next agent all the same. */
export const environment = passageRule(
  { name: 'environment', strength: 3.5, kind: 'finding', from: 'said' },
  (passage, exchange) =>
    says(passage, 'failure', 'negation') &&
    MACHINE.test(passage.text) &&
    isMidWork(passage, exchange) &&
    states(passage) &&
    !says(passage, 'hedge', 'wavers', 'narration'),
);

/** Where the work stands in git. Only the last word on it holds. */
export const deliveryState: Rule = {
  name: 'delivery-state',
  strength: 1.6,
  find({ exchanges }) {
    const reports = ({ said }: Exchange): Passage[] =>
      said.filter(
        (passage) => DELIVERY.test(passage.text) && passage.terms.length > 2 && !says(passage, 'narration', 'hedge'),
      );
    const exchange = exchanges.findLast((each) => reports(each).length);
    return exchange
      ? reports(exchange)
          .slice(-1)
          .map((passage) => quote('context', passage, exchange))
      : [];
  },
};

/** Under "What changed" an agent also says what ought to happen now, and what had gone wrong. */
function promisesOrExplains({ text }: Passage): boolean {
  const unlabelled = text.replace(/^[^:：]{3,70}[:：] ?/, '');
  const body = readWording(unlabelled);
  const reports = says(body, 'done', 'fixed', 'removal') || unlabelled.includes('; ');
  return (
    says(readWording(unlabelled.slice(0, 40)), 'prompts') ||
    (!reports && says(body, 'failure', 'cause', 'puffery', 'plan'))
  );
}

export const summary = passageRule(
  { name: 'summary', strength: 1, kind: 'done', from: 'closing' },
  (passage, exchange) =>
    states(passage) &&
    !says(passage, 'hedge', 'narration') &&
    reportsWork(passage, exchange) &&
    !promisesOrExplains(passage),
);

/** Whatever else the agent stated. The signals decide whether it is worth a place. */
export const statement = passageRule(
  { name: 'statement', strength: 1, kind: 'context', from: 'said' },
  (passage) => states(passage) && !says(passage, 'chatter', 'narration', 'wavers'),
);
