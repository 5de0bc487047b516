import { expect, test } from 'vitest';
import { claudeLog } from '../support/chats.js';
import { sandbox } from '../support/sandbox.js';

test('mined items are listed and judged from the command line', () => {
  const box = sandbox();
  const steps = [
    { user: 'Build a CSV export for orders.' },
    { agent: 'Sure.' },
    { user: 'Never touch the migrations.' },
  ];
  box.baton('import', box.write('../chat.jsonl', claudeLog(steps)));
  const { stdout } = box.run(['mined', 'list']);
  const [, id] = /^The user’s instructions\n(m-\w{10}) {2}Never touch the migrations\. \[\w{8} turn 3\]\n$/.exec(
    stdout,
  );
  expect(box.run(['mined', 'edit', id, 'Leave db/migrate alone']).stdout).toBe(
    `✓ Baton · edited ${id}\nLeave db/migrate alone\n`,
  );
  box.baton('mined', 'dismiss', id);
  expect(box.baton('mined', 'list').items).toEqual([]);
});
