// An agent that runs its own code tries, fails and tries again with no prompt between.
import type { Command, Edit, Turn } from '../../../transcript/session.js';
import type { Exchange, Find, Rule } from '../../chat.js';
import { deadEnd } from '../../item.js';
import { says } from '../../prose/passage.js';
import { clip, isQuestion } from '../../prose/plain.js';
import { readWording } from '../../prose/wording.js';
import { errorLine } from '../shell.js';
import { changeIn, LONGEST_LINE, sentencesIn, substance, type Change } from './changes.js';
import { anyOf } from './phrases.js';
import { didNotHelp, didNotWork, harmed, incomplete, neverRan, progressed, takesBack } from './verdict-signs.js';

/** Edits, then the commands that tried them out, then a further edit. */
interface Trial {
  exchange: Exchange;
  turn: Turn;
  edits: Edit[];
  /** The last command before the edits. */
  before: Command | undefined;
  runs: Command[];
  /** Offsets in the turn's text: of the action before the edits, of the first run and of the further edit. */
  from: number;
  ran: number;
  to: number;
}

/** More edits than this are a piece of work, which no one sentence tells of. */
const MOST_EDITS = 3;

function trialsOf(exchange: Exchange): Trial[] {
  const turn = exchange.answer;
  if (!turn || turn.edits.length < 2 || !turn.commands.length) return [];
  const trials: Trial[] = [];
  let [edits, runs, earlier]: [Edit[], Command[], Command[]] = [[], [], []];
  for (const action of [...turn.edits, ...turn.commands].sort((a, b) => a.step - b.step)) {
    if (!('path' in action)) runs.push(action);
    else if (!runs[0]) edits.push(action);
    else {
      const [before, ran] = [earlier.at(-1), runs[0].at];
      if (edits.length && edits.length <= MOST_EDITS)
        trials.push({ exchange, turn, edits, before, runs, from: before?.at ?? 0, ran, to: action.at });
      [edits, runs, earlier] = [[action], [], runs];
    }
  }
  return trials;
}

/** Bounds the work on a long session. */
const MOST_TRIALS = 300;

function latestTrials(exchanges: Exchange[]): Trial[] {
  const trials: Trial[] = [];
  for (const exchange of [...exchanges].reverse()) {
    if (trials.unshift(...trialsOf(exchange)) >= MOST_TRIALS) break;
  }
  return trials;
}

function changeOf({ turn, from, ran }: Trial): Change | undefined {
  const changes = sentencesIn(turn, from, ran).flatMap((sentence) => changeIn(sentence, turn) ?? []);
  return changes.at(-1);
}

function found(trial: Trial, outcome: string): Find[] {
  const { turn, exchange, edits, ran, to } = trial;
  const afterwards = turn.text.slice(ran, to);
  const change = !(progressed(afterwards) ?? incomplete(afterwards) ?? neverRan(afterwards)) && changeOf(trial);
  if (!change) return [];
  const files = edits.flatMap(({ path, certain }) => (certain ? path : []));
  return [{ ...deadEnd(change.text, clip(outcome, LONGEST_LINE - change.text.length)), turn, exchange, files }];
}

const givesUp = anyOf(didNotHelp, didNotWork, harmed, takesBack);
/** Characters after a run within which the agent says how it went. */
const FIRST_WORDS = 160;

const isGivenUp = ({ turn, runs, to }: Trial): boolean =>
  runs.some(({ at }, index) => givesUp(turn.text.slice(at, Math.min(at + FIRST_WORDS, runs[index + 1]?.at ?? to))));

/** The agent says that the edit which it has just tried out failed, and why or how. */
export const abandonedEdit: Rule = {
  name: 'abandoned-edit',
  strength: 2,
  find: ({ exchanges, taken }) =>
    latestTrials(exchanges).flatMap((trial) => {
      const { turn, ran, to, exchange } = trial;
      if (!isGivenUp(trial)) return [];
      // `admitted-failure` has already quoted it.
      if (exchange.said.some((passage) => passage.at >= ran && passage.at < to && taken.has(passage))) return [];
      const sentences = sentencesIn(turn, ran, to)
        .slice(0, 4)
        .map(({ text }) => text);
      const verdict = sentences.find((text) => givesUp(text) && !isQuestion(text));
      if (!verdict || says(readWording(verdict), 'hedge', 'temporary')) return [];
      const outcome = sentences.filter((text) => text === verdict || !says(readWording(text), 'narration')).join(' ');
      return substance(outcome).terms.length >= 4 ? found(trial, outcome.replace(/[:：]$/, '')) : [];
    }),
};

/** Without times and line numbers. A count of failures stays, since a lower one is progress. */
const steady = ({ output = '' }: Command): string => output.replace(/\d*[.:]\d+|\d+ ?m?s\b/g, '');

/** A command prints the same failure after an edit as before it. */
export const fruitlessEdit: Rule = {
  name: 'fruitless-edit',
  strength: 1.8,
  find: ({ exchanges }) =>
    latestTrials(exchanges).flatMap((trial) => {
      const { before, runs } = trial;
      const after = before?.status === 'failed' && runs.findLast(({ command }) => command === before.command);
      const error = after && after.status === 'failed' && steady(after) === steady(before) && errorLine(after);
      // Where the agent says so, its words tell more.
      if (!error || substance(error).terms.length < 2 || isGivenUp(trial)) return [];
      return found(trial, `Same error again: “${error}”`);
    }),
};
