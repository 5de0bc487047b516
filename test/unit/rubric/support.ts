import { claudeLog } from '../../support/chats.js';
import { history } from '../history/support.js';
import { FILES, STEPS } from './chat.js';

/** A project that has the chat's files, and `draft`, which runs `rubric` on the log that `log` last saved. */
export function shop(steps = STEPS) {
  const box = history();
  for (const file of FILES) box.write(file, '');
  const log = (content) => box.save('chat.jsonl', content);
  const from = log(claudeLog(steps, { cwd: box.root }));
  return { ...box, from, log, draft: (input = {}) => box.op('rubric', { from, ...input }) };
}

/** The lines of one section of a block. */
export function linesOf({ block }, title) {
  const section = block.split('\n\n').find((each) => each.startsWith(title)) ?? '';
  return section.split('\n').slice(1);
}

export const textOf = (draft, title) => linesOf(draft, title).join('\n');
