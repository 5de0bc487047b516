// Commands that were given up: by the agent for another, or on the user's word.
import type { Command } from '../../transcript/session.js';
import type { Find, Rule } from '../chat.js';
import { deadEnd } from '../item.js';
import { says } from '../prose/passage.js';
import { clip, isQuestion } from '../prose/plain.js';
import { shareIn } from '../prose/wording.js';
import { runsOf, type Run } from './actions.js';
import { doesWork, errorLine, onlyLooks } from './shell.js';

/** The error is about the command itself, not about the code that it ran or the place where it ran. */
const WRONG_COMMAND =
  /command not found|not recognized|unknown (?:option|flag|command)|unrecognized|invalid option|missing script|no module named|no such (?:task|command|option)|externally.managed/i;
const LOOK_AHEAD = 6;

function isVariant(failed: string, other: Run): boolean {
  const words = failed.split(/\s+/);
  return other.command.status === 'ok' && doesWork(other.line) && shareIn(words, other.line.split(/\s+/)) >= 0.5;
}

/** The same command behind a variable or a runner, with no edit between the two that could explain the change. */
function isWrapped({ line, turn, command }: Run, other: Run): boolean {
  const edited = turn.edits.some(({ step }) => step > command.step && step < other.command.step);
  return (
    other.turn === turn &&
    other.command.status === 'ok' &&
    other.line.endsWith(` ${line}`) &&
    !/[;&|] *$/.test(other.line.slice(0, -line.length)) &&
    !edited
  );
}

const isRefused = ({ status, output = '' }: Command): boolean => status === 'failed' && WRONG_COMMAND.test(output);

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
        runs
          .slice(at + 1, at + 1 + LOOK_AHEAD)
          .find((other) => (WRONG_COMMAND.test(error) ? isVariant(line, other) : isWrapped(run, other)));
      return passed ? [{ ...deadEnd(`\`${line}\``, `${error}; \`${passed.line}\` passed`), turn, exchange }] : [];
    });
  },
};

const UNKNOWN_FLAG = /(?:unknown|unrecognized|invalid|no such) (?:option|flag|argument)s?:? ['"‘`]?(--[\w-]+)/i;
const MISSING_PROGRAM = /command not found: ([\w.-]+)|([\w.-]+): command not found|'([\w.-]+)' is not recognized/;

/** The shell lacks a program, or a program lacks a flag, and no later run shows that this changed. */
export const impossibleCommand: Rule = {
  name: 'impossible-command',
  strength: 1.8,
  find(chat) {
    const runs = runsOf(chat);
    const seen = new Set<string>();
    return runs.flatMap(({ command, line, turn, exchange }, at): Find[] => {
      const error = isRefused(command) && doesWork(line) ? errorLine(command) : null;
      const flag = error && UNKNOWN_FLAG.exec(error)?.[1];
      const lacking = flag ?? (error && MISSING_PROGRAM.exec(error)?.slice(1).find(Boolean));
      if (!error || !lacking || seen.has(lacking) || !line.includes(lacking)) return [];
      seen.add(lacking);
      const overcome = (other: Run): boolean =>
        other.command.status === 'ok' &&
        (flag
          ? other.line.includes(flag)
          : other.line.startsWith(`${lacking} `) || (/\binstall\b/.test(other.line) && other.line.includes(lacking)));
      const later = runs.slice(at + 1);
      // With a variant that passed, `replaced-command` says more.
      const replaced = later.slice(0, LOOK_AHEAD).some((other) => isVariant(line, other));
      return replaced || later.some(overcome) ? [] : [{ ...deadEnd(`\`${line}\``, error), turn, exchange }];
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
      const forbidden = says(reply, 'standing', 'futile') && !isQuestion(reply.text);
      // Other words may be no reason for the rejection, and are quoted in their own place.
      if (!forbidden) return [{ kind: 'context', text: `${shown} → Rejected by the user`, turn, exchange }];
      return [{ ...deadEnd(shown, `Rejected by the user: “${clip(reply.text, 160)}”`), turn, exchange }];
    });
  },
};
