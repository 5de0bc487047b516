// Commands that cannot run here, or that the user forbids.
import type { Command } from '../../transcript/session.js';
import type { Chat, Find, Rule } from '../chat.js';
import { deadEnd } from '../item.js';
import { says } from '../prose/passage.js';
import { clip, isQuestion } from '../prose/plain.js';
import { runsOf, type Run } from './actions.js';
import { doesWork, errorLine, onlyLooks } from './shell.js';

const REFUSED = /command not found|not recognized|(?:unknown|unrecognized|invalid|no such) (?:option|flag|argument)/i;
const UNKNOWN_FLAG = /(?:unknown|unrecognized|invalid|no such) (?:option|flag|argument)s?:? ['"‘`]?(--[\w-]+)/i;
const MISSING_PROGRAM = /command not found: ([\w.-]+)|([\w.-]+): command not found|'([\w.-]+)' is not recognized/;

const isRefused = ({ status, output = '' }: Command): boolean => status === 'failed' && REFUSED.test(output);

/** Reading every command line is slow, and most sessions hold none that matters here. */
const runsIfAny = (chat: Chat, matters: (command: Command) => boolean): Run[] =>
  chat.exchanges.some(({ answer }) => answer?.commands.some(matters)) ? runsOf(chat) : [];

/** The shell lacks a program, or a program lacks a flag, and no later run shows that this changed. */
export const impossibleCommand: Rule = {
  name: 'impossible-command',
  strength: 1.8,
  find(chat) {
    const runs = runsIfAny(chat, isRefused);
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
      return runs.slice(at + 1).some(overcome) ? [] : [{ ...deadEnd(`\`${line}\``, error), turn, exchange }];
    });
  },
};

/** A dead end when the user then forbids it; without that, they may only have wanted a word first. */
export const rejectedCommand: Rule = {
  name: 'rejected-command',
  strength: 1.8,
  find(chat) {
    const runs = runsIfAny(chat, ({ status }) => status === 'rejected');
    const lastRun = new Map(runs.map((run) => [run.line, run]));
    return [...lastRun.values()].flatMap(({ command, line, turn, exchange }): Find[] => {
      if (command.status !== 'rejected' || onlyLooks(line)) return [];
      const shown = `\`${clip(line.replace(/ "\$\(cat <<.*/, ' …'), 120)}\``;
      const reply = turn.commands.at(-1) === command ? chat.exchanges[exchange.position + 1]?.typed[0] : undefined;
      if (!reply) return [];
      const outcome = `Rejected by the user: “${clip(reply.text, 160)}”`;
      const forbidden = says(reply, 'standing', 'futile') && !isQuestion(reply.text);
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
