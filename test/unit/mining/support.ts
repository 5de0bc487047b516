import { mine } from '../../../extension/core/mining/mine.js';
import { SessionBuilder } from '../../../extension/core/transcript/session-builder.js';

/** Steps: `{ user }`, `{ agent }`, `{ run, status?, output? }`, `{ edit, from?, to? }`, `{ todos }`, `{ stop }`. */
export function chat(steps, fields = {}) {
  const builder = new SessionBuilder('claude-code-log');
  for (const step of steps) {
    if (step.user) builder.prompt(step.user);
    if (step.agent) builder.say(step.agent);
    if (step.run) builder.command({ command: step.run, status: step.status ?? 'ok', output: step.output });
    if (step.edit) builder.edit({ path: step.edit, certain: true, replaced: step.from, written: step.to });
    if (step.todos) builder.todos(Object.entries(step.todos).map(([text, status]) => ({ text, status })));
    if (step.stop) builder.interrupted();
  }
  return { ...builder.session, id: 'abcd1234', source: 'chat.jsonl', updatedAt: '2026-03-02T09:00:00Z', ...fields };
}

/** A first exchange, so that what follows is not the opening request. */
export const OPENING = [{ user: 'Build a CSV export for the orders page.' }, { agent: 'Sure.' }];

export const mined = (steps, fields = {}) => mine(chat([...OPENING, ...steps], fields));
export const textsBy = (rule, steps) => mined(steps).flatMap((item) => (item.rule === rule ? item.text : []));
export const textsOf = (kind, steps) => mined(steps).flatMap((item) => (item.kind === kind ? item.text : []));
export const allTexts = (steps) =>
  mined(steps)
    .map(({ text }) => text)
    .join('\n');
