import { join } from 'node:path';
import { test } from 'vitest';
import { claudeLogPath, fillingLog, manySessions } from '../../editor/support/histories.js';
import { runInHost } from '../../editor/support/in-host.js';
import { journey } from '../../editor/support/journey.js';
import { claudeLog } from '../../support/chats.js';
import { sandbox } from '../../support/sandbox.js';

const RUNS = 5;
const summary = (times) => `median ${times.toSorted((a, b) => a - b)[(RUNS - 1) / 2]} ms (${times.join(', ')})`;
const print = (line) => process.stdout.write(`${line}\n`);

journey('activation, as VS Code itself times it', async ({ open }) => {
  const code = await open();
  const times = [];
  for (let start = 0; start < RUNS; start++) {
    if (start) await code.page.reload();
    await code.meter.waitFor();
    await code.command('Developer: Show Running Extensions');
    const row = code.page.locator('.runtime-extensions-editor .monaco-list-row', { hasText: 'Baton' });
    times.push(Number(/(\d+)ms/.exec(await row.locator('.activation-time').innerText())[1]));
  }
  print(`activation: ${summary(times)}; target 50`);
});

journey('from a logged reply to the meter', async ({ box, open }) => {
  const log = (replies) => {
    const steps = Array.from({ length: replies }, (_, n) => [{ user: `Do step ${n}.` }, { agent: 'It is done.' }]);
    box.write(claudeLogPath(box, 'live'), fillingLog(steps.flat(), { id: 'live', cwd: box.root, perReply: 2000 }));
    return code.meter.getByText(`${7 + replies}%`).waitFor();
  };
  const code = await open();
  await code.command('Baton: Find My History');
  await code.dialog('Find My History');
  await log(1);
  const times = [];
  for (let replies = 2; replies < 2 + RUNS; replies++) {
    const start = performance.now();
    await log(replies);
    times.push(Math.round(performance.now() - start));
  }
  print(`meter follows a log: ${summary(times)}; target 2000`);
});

test('the longest block of the extension host', async (context) => {
  const box = sandbox();
  manySessions(box, 1000);
  const steps = Array.from({ length: 2000 }, (_, n) => [
    { user: `Do step ${n}.` },
    { agent: 'It is done. '.repeat(400) },
  ]);
  box.write('../large.jsonl', claudeLog(steps.flat(), { id: 'large', cwd: box.root }));
  await runInHost(context, box, join(import.meta.dirname, 'in-host.ts'));
  print(box.read('../figures.txt'));
});
