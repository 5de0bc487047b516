// Commands that were given up: by the agent for another, or on the user's word.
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

function isVariant(failed: Run, other: Run): boolean {
  const words = failed.line.split(/\s+/);
  return other.command.status === 'ok' && doesWork(other.line) && shareIn(words, other.line.split(/\s+/)) >= 0.5;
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
