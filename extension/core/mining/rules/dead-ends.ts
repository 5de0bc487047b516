// A false dead end steers an agent off a good path, so each rule here asks for two independent signs.
import type { Edit, Turn } from '../../transcript/session.js';
import { editsFiles, quote, type Exchange, type Find, type Rule } from '../chat.js';
import { deadEnd } from '../item.js';
import { says, type Passage } from '../prose/passage.js';
import { clip, isQuestion } from '../prose/plain.js';
import { readWording, shareIn } from '../prose/wording.js';
import { runsOf, type Run } from './actions.js';
import { doesWork, errorLine, onlyLooks } from './shell.js';

const complains = (passage: Passage): boolean =>
  says(passage, 'persists') && !says(passage, 'hedge') && !isQuestion(passage.text);

const pastedError = ({ pasted }: Exchange): Passage | undefined => pasted.find(({ origin }) => origin === 'machine');

/** The lesser of the shares that each has in the other. Times and ids differ between two runs, so numbers are left out. */
function likeness(a: Passage, b: Passage): number {
  const [ours = [], theirs = []] = [a, b].map(({ terms }) => terms.filter((term) => !/^\d/.test(term)));
  return Math.min(shareIn(ours, new Set(theirs)), shareIn(theirs, new Set(ours)));
}

/** The next prompt's sign that what this exchange dealt with is still there. */
export function complaintAbout(exchange: Exchange, next: Exchange | undefined): Passage | undefined {
  if (!next) return undefined;
  const [error, nextError] = [pastedError(exchange), pastedError(next)];
  const opening = next.typed.slice(0, 2);
  const complaint = opening.find(complains);
  // Another error means progress, whatever the user says of it.
  if (error && nextError) return likeness(error, nextError) === 1 ? (complaint ?? nextError) : undefined;
  if (!complaint) {
    return opening.find(
      (report) =>
        says(report, 'failure') &&
        report.terms.length > 3 &&
        exchange.typed.some((earlier) => likeness(earlier, report) >= 0.7),
    );
  }
  const topic = new Set([...exchange.typed, ...exchange.pasted, ...exchange.closing].flatMap(({ terms }) => terms));
  return complaint.terms.length <= 4 || shareIn(complaint.terms, topic) >= 0.3 ? complaint : undefined;
}

/** The passage that best tells what the agent changed. */
function claimedFix({ answer, said, closing }: Exchange): Passage | undefined {
  if (!editsFiles(answer)) return undefined;
  const merit = (passage: Passage): number => {
    const claims = (['fixed', 'choice', 'done'] as const).filter(
      (cue) => passage.cues.has(cue) || passage.section.has(cue),
    );
    return claims.length && claims.length * 2 + Math.min(passage.names, 2) + Number(closing.includes(passage));
  };
  return said
    .filter(
      (passage) =>
        passage.terms.length >= 5 &&
        merit(passage) > 2 &&
        !says(passage, 'offer', 'chatter', 'leaning') &&
        (says(passage, 'fixed') || !says(passage, 'hedge')),
    )
    .sort((a, b) => merit(b) - merit(a))[0];
}

export const contradictedFix: Rule = {
  name: 'contradicted-fix',
  strength: 2.2,
  find: ({ exchanges }) =>
    exchanges.flatMap((exchange): Find[] => {
      const complaint = complaintAbout(exchange, exchanges[exchange.position + 1]);
      const claim = complaint && claimedFix(exchange);
      if (!complaint || !claim) return [];
      const outcome = `User: “${clip(complaint.text, 140)}”`;
      return [{ ...quote('dead-end', claim, exchange), ...deadEnd(clip(claim.text, 220), outcome) }];
    }),
};

/** The user pastes back a command that the agent gave them, and says that it failed. */
export const failedSuggestion: Rule = {
  name: 'failed-suggestion',
  strength: 2,
  find: ({ exchanges }) =>
    exchanges.flatMap((exchange): Find[] => {
      const { prompt, typed } = exchange;
      const line =
        prompt?.text
          .split('\n', 1)[0]
          ?.replace(/^[$❯>] /, '')
          .trim() ?? '';
      const complaint =
        line.length > 15 &&
        typed.find(({ text }) => says(readWording(text.slice(-30).replace(/^.*[;.] /, '')), 'persists'));
      if (!prompt || !complaint || !exchanges[exchange.position - 1]?.answer?.text.includes(`\n${line}`)) return [];
      const outcome = `User: “${clip(complaint.text.replace(/^.*; /, ''), 140)}”`;
      return [{ ...deadEnd(`\`${clip(line, 160)}\``, outcome), turn: prompt, exchange }];
    }),
};

const TURNING_POINT = /,? (?:but|mas|pero|mais|aber|но|nhưng) |[，,]\s?但是?|ましたが、?|지만 /;

export const admittedFailure: Rule = {
  name: 'admitted-failure',
  strength: 2.8,
  find: ({ exchanges }) =>
    exchanges.flatMap((exchange) =>
      [...exchange.typed, ...exchange.said].flatMap((passage): Find[] => {
        const { text, turn, terms } = passage;
        const turning = TURNING_POINT.exec(text);
        const explained =
          turn.role === 'assistant' && (says(passage, 'cause') || (says(passage, 'futile') && says(passage, 'reason')));
        const signs = [
          says(passage, 'futile'),
          says(passage, 'attempt') && says(passage, 'failure', 'futile'),
          explained,
        ];
        const failed = signs.filter(Boolean).length >= 2;
        if (!failed || terms.length < 5 || isQuestion(text) || says(passage, 'hedge', 'offer', 'leaning')) return [];
        const approach = turning ? text.slice(0, turning.index) : text;
        const outcome = turning ? text.slice(turning.index + turning[0].length) : text;
        return [{ ...quote('dead-end', passage, exchange), approach, outcome }];
      }),
    ),
};

const saidBefore = ({ said }: Exchange, { at }: Edit): Passage | undefined =>
  said.findLast((passage) => passage.at < at && at - passage.at < 500);
const fileName = (path: string): string => path.split(/[/\\]/).at(-1) ?? path;

/** The first line that an edit brought in. */
function addedLine({ written = '', replaced = '' }: Edit): string | undefined {
  const old = new Set(replaced.split('\n').map((line) => line.trim()));
  return written
    .split('\n')
    .map((line) => line.trim())
    .find((line) => line.length > 3 && !old.has(line));
}

export const revertedEdit: Rule = {
  name: 'reverted-edit',
  strength: 1.8,
  find({ exchanges }) {
    const made = new Map<string, { edit: Edit; exchange: Exchange; turn: Turn }>();
    const finds = new Map<string, Find>();
    for (const exchange of exchanges) {
      const turn = exchange.answer;
      for (const edit of turn?.edits ?? []) {
        if (!turn || !edit.written || !edit.replaced) continue;
        const change = [edit.path, edit.replaced, edit.written].join('\0');
        const inverse = [edit.path, edit.written, edit.replaced].join('\0');
        const first = made.get(inverse);
        // An edit that is made again was not given up.
        if (finds.delete(change)) made.delete(inverse);
        made.set(change, first && made.has(inverse) ? first : { edit, exchange, turn });
        const line = first && made.has(inverse) && addedLine(first.edit);
        if (!first || !line) continue;
        const why = saidBefore(exchange, edit) ?? (first.turn === turn ? undefined : exchange.typed[0]);
        const around = [saidBefore(first.exchange, first.edit), why];
        if (!why || around.some((passage) => passage && says(passage, 'temporary'))) continue;
        const approach = `\`${clip(line, 100)}\` in ${fileName(edit.path)}`;
        finds.set(inverse, {
          ...deadEnd(approach, `Reverted: ${clip(why.text, 200)}`),
          turn,
          exchange,
          files: [edit.path],
        });
      }
    }
    return [...finds.values()];
  },
};

/** The error is about the command itself, not about the code that it ran or the place where it ran. */
const WRONG_COMMAND =
  /command not found|not recognized|unknown (?:option|flag|command)|unrecognized|invalid option|missing script|no module named|no such (?:task|command|option)|externally.managed/i;
const LOOK_AHEAD = 6;

function isVariant(failed: Run, other: Run): boolean {
  const words = failed.line.split(/\s+/);
  return (
    other.command.status === 'ok' && doesWork(other.line) && shareIn(words, new Set(other.line.split(/\s+/))) >= 0.5
  );
}

export const replacedCommand: Rule = {
  name: 'replaced-command',
  strength: 2.4,
  find(chat) {
    const runs = runsOf(chat);
    const lastPass = new Map(runs.flatMap((run, at) => (run.command.status === 'ok' ? [[run.line, at] as const] : [])));
    return runs.flatMap((run, at): Find[] => {
      const { command, line, turn, exchange } = run;
      if (command.status !== 'failed' || !doesWork(line) || (lastPass.get(line) ?? -1) > at) return [];
      const error = errorLine(command);
      const passed =
        error &&
        WRONG_COMMAND.test(error) &&
        runs.slice(at + 1, at + 1 + LOOK_AHEAD).find((other) => isVariant(run, other));
      return passed ? [{ ...deadEnd(`\`${line}\``, `${error}; \`${passed.line}\` passed`), turn, exchange }] : [];
    });
  },
};

/** A dead end when the user then forbids it; without that, they may only have wanted a word first. */
export const rejectedCommand: Rule = {
  name: 'rejected-command',
  strength: 1.8,
  find(chat) {
    const runs = runsOf(chat);
    const lastRun = new Map(runs.map((run) => [run.line, run]));
    return [...lastRun.values()].flatMap(({ command, line, turn, exchange }): Find[] => {
      if (command.status !== 'rejected' || onlyLooks(line)) return [];
      const shown = `\`${clip(line.replace(/ "\$\(cat <<.*/, ' …'), 120)}\``;
      const reply = turn.commands.at(-1) === command ? chat.exchanges[exchange.position + 1]?.typed[0] : undefined;
      if (!reply) return [];
      const outcome = `Rejected by the user: “${clip(reply.text, 160)}”`;
      const forbidden = says(reply, 'standing') && !isQuestion(reply.text);
      return [
        {
          ...deadEnd(shown, outcome),
          ...(forbidden ? {} : { kind: 'context', approach: undefined, outcome: undefined }),
          turn,
          exchange,
        },
      ];
    });
  },
};
