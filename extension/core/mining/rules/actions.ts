// What commands and todo lists show, whatever the chat's language.
import type { Command, Turn } from '../../transcript/session.js';
import type { Chat, Exchange, Find, Rule } from '../chat.js';
import { once } from '../once.js';
import { clip, plain } from '../prose/plain.js';
import { commitSubject, doesWork, essence } from './shell.js';

export interface Run {
  command: Command;
  line: string;
  turn: Turn;
  exchange: Exchange;
}

export const runsOf = once(({ exchanges }: Chat): Run[] =>
  exchanges.flatMap((exchange) => {
    const turn = exchange.answer;
    return turn?.commands.map((command) => ({ command, line: essence(command.command), turn, exchange })) ?? [];
  }),
);

const MOST_COMMANDS = 4;

/** The commands that the agent relied on, and whose last run passed. */
export const workingCommand: Rule = {
  name: 'working-command',
  strength: 0.65,
  find(chat) {
    const tally = new Map<string, { last: Run; score: number }>();
    for (const run of runsOf(chat).filter(({ line }) => doesWork(line))) {
      const before = tally.get(run.line);
      const recovered = before?.last.command.status === 'failed';
      tally.set(run.line, { last: run, score: (before?.score ?? 0) + (recovered ? 2 : 1) });
    }
    return [...tally.values()]
      .filter(({ last }) => last.command.status === 'ok')
      .sort((a, b) => b.score - a.score || b.last.turn.index - a.last.turn.index)
      .slice(0, 3 * MOST_COMMANDS)
      .filter(({ last }, _, all) => !all.some((other) => other.last !== last && other.last.line.includes(last.line)))
      .slice(0, MOST_COMMANDS)
      .map(({ last: { line, turn, exchange } }) => ({ kind: 'command', text: `\`${line}\``, turn, exchange }));
  },
};

export const commit: Rule = {
  name: 'commit',
  strength: 0.5,
  find: (chat) =>
    runsOf(chat).flatMap(({ command, turn, exchange }): Find[] => {
      const subject =
        command.status === 'failed' || command.status === 'rejected' ? null : commitSubject(command.command);
      return subject ? [{ kind: 'done', text: `Commit: ${clip(subject, 160)}`, turn, exchange }] : [];
    }),
};

const MOST_TODOS = 8;

/** Only the last list counts. Agents forget to tick things off, so the line says no more than that they did not. */
function todoRule(name: string, strength: number, kind: 'open' | 'done', label: string): Rule {
  const find = ({ exchanges, ends }: Chat): Find[] => {
    const exchange = exchanges.findLast(({ answer }) => answer?.todos);
    const turn = exchange?.answer;
    const todos = turn?.todos?.filter(({ status }) => (status === 'done') === (kind === 'done')) ?? [];
    if (!ends || !exchange || !turn || !todos.length) return [];
    const texts = todos.slice(0, MOST_TODOS).map(({ text }) => clip(plain(text), 120));
    const more = todos.length > MOST_TODOS ? `; and ${todos.length - MOST_TODOS} more` : '';
    return [{ kind, text: `${label}: ${texts.join('; ')}${more}`, turn, exchange }];
  };
  return { name, strength, find };
}

export const openTodo = todoRule('open-todo', 3.5, 'open', 'Not ticked off on the todo list');
export const doneTodo = todoRule('done-todo', 1, 'done', 'Ticked off on the todo list');
