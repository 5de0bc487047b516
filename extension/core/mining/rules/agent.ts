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
  passage.text.startsWith('✅') || (passage.listed && editsFiles(exchange.answer) && !isMidWork(passage, exchange));

/** After its edits an agent mostly tells how the code now behaves, failures included, and so does a long list. */
const describesResult = (passage: Passage, exchange: Exchange): boolean =>
  listsWork(passage, exchange) ||
  passage.text.split('; ').length > 2 ||
  (editsFiles(exchange.answer) && !isMidWork(passage, exchange));

/** Far down a list, "due to" explains one item and not the list. */
const namesCause = (passage: Passage): boolean =>
  says(passage, 'cause') && (!passage.listed || says(readWording(passage.text.split('; ', 2).join(' ')), 'cause'));

const HANDLING =
  /error[- ](?:handling|messages?|toasts?|cases?|states?)|(?:gestion des|tratamento de|manejo de) err\S+|错误处理/gi;

/** "Error handling" is a feature. */
const namesFault = (passage: Passage): boolean =>
  says(passage, 'failure') &&
  (passage.text.search(HANDLING) < 0 || says(readWording(passage.text.replace(HANDLING, '')), 'failure'));

/** Work that was unfinished longer ago than this many exchanges has most often been done since. */
const STILL_CURRENT = 2;

export const leftOpen = passageRule(
  { name: 'left-open', strength: 2.2, kind: 'open', from: 'closing' },
  (passage, exchange, chat) =>
    exchangesAfter(exchange, chat) <= STILL_CURRENT &&
    states(passage) &&
    !says(passage, 'hedge') &&
    (says(passage, 'open') || (standsUnder(passage, 'open') && !says(passage, 'fixed'))) &&
    !/^[^;]*: ✅/.test(passage.text),
);

export const standingOffer = passageRule(
  { name: 'standing-offer', strength: 1.6, kind: 'open', from: 'closing' },
  (passage, exchange, chat) =>
    exchangesAfter(exchange, chat) === 0 && passage.terms.length >= 4 && says(passage, 'offer'),
);

export const putOff = passageRule(
  { name: 'put-off', strength: 1.6, kind: 'context', from: 'closing' },
  (passage) =>
    states(passage) &&
    (says(passage, 'deferred') || (saysOrStandsUnder(passage, 'open') && !says(passage, 'hedge', 'fleeting'))) &&
    !says(passage, 'chatter') &&
    !passage.text.startsWith('✅'),
);

export const rootCause = passageRule(
  { name: 'root-cause', strength: 1.6, kind: 'finding', from: 'said' },
  (passage, exchange) =>
    states(passage) &&
    !says(passage, 'hedge') &&
    !(says(passage, 'fixed') && reportsWork(passage, exchange) && !passage.leads) &&
    (namesCause(passage) ||
      (passage.leads && standsUnder(passage, 'cause')) ||
      (namesFault(passage) &&
        says(passage, 'reason') &&
        !says(passage, 'narration') &&
        !listsWork(passage, exchange) &&
        !reportsWork(passage, exchange))) &&
    !standsUnder(passage, 'done'),
);

const FIX_IS_IN = /\bthe fix is (?:complete|done|in place|applied|ready|working)/i;

export const choice = passageRule(
  { name: 'choice', strength: 1.6, kind: 'decision', from: 'said' },
  (passage, exchange) =>
    // A choice that no edit went with is only advice.
    states(passage) &&
    says(passage, 'choice') &&
    !FIX_IS_IN.test(passage.text) &&
    !says(passage, 'deferred', 'hedge', 'open', 'narration', 'temporary', 'fleeting') &&
    editsFiles(exchange.answer) &&
    (!(listsWork(passage, exchange) || reportsWork(passage, exchange)) || says(passage, 'reason', 'contrast')),
);

export const trap = passageRule(
  { name: 'trap', strength: 1.4, kind: 'finding', from: 'said' },
  (passage, exchange) =>
    states(passage) &&
    !says(passage, 'hedge') &&
    says(passage, 'trap') &&
    namesFault(passage) &&
    (passage.names > 0 || (!passage.listed && passage.terms.length >= 7)) &&
    !listsWork(passage, exchange),
);

const DELIVERY = /\b(?:pushed|committed|merged|unstaged|uncommitted|deployed|PR ?#\d+|pull\/\d+)\b/i;

/** Where the work stands in git. Only the last word on it holds. */
export const deliveryState: Rule = {
  name: 'delivery-state',
  strength: 2,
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

/** A fault that the agent described. It is not left among the notes, where it would read as still true. */
export const problem = passageRule(
  { name: 'problem', strength: 1.1, kind: 'finding', from: 'said' },
  (passage, exchange) =>
    states(passage) &&
    !describesResult(passage, exchange) &&
    passage.names > 0 &&
    namesFault(passage) &&
    !(passage.listed && saysOrStandsUnder(passage, 'plan')) &&
    !says(passage, 'hedge', 'done', 'fixed', 'chatter', 'narration') &&
    !standsUnder(passage, 'done'),
);

export const summary = passageRule(
  { name: 'summary', strength: 1.1, kind: 'done', from: 'closing' },
  (passage, exchange) => states(passage) && !says(passage, 'hedge', 'narration') && reportsWork(passage, exchange),
);

/** The rest of what the agent said on ending a turn that edited files. Most of it describes the change. */
export const report = passageRule(
  { name: 'report', strength: 1.3, kind: 'context', from: 'closing' },
  (passage, { answer }) =>
    editsFiles(answer) &&
    states(passage) &&
    passage.terms.length >= 5 &&
    passage.names > 0 &&
    !says(passage, 'chatter', 'narration', 'hedge', 'fleeting') &&
    !saysOrStandsUnder(passage, 'plan'),
);

/** Between two actions an agent mostly narrates, in whatever language, so there a statement must show a reason to keep it. */
export const statement = passageRule(
  { name: 'statement', strength: 1, kind: 'context', from: 'said' },
  (passage, exchange) => {
    if (!states(passage) || passage.terms.length < 5 || says(passage, 'chatter', 'narration')) return false;
    if (
      exchange.editedSince &&
      says(passage, 'fleeting', 'hedge') &&
      !says(passage, 'cause', 'reason', 'choice', 'contrast')
    )
      return false;
    if (!isMidWork(passage, exchange) || passage.listed) return true;
    return (
      !says(passage, 'hedge') && says(passage, 'reason', 'contrast', 'trap', 'failure', 'standing', 'choice', 'fixed')
    );
  },
);
