import { expect, test } from 'vitest';
import { catalog } from '../../../extension/operations/catalog.js';
import { perform } from '../../../extension/operations/perform.js';
import { writeRecord } from '../../../extension/store/records/write.js';
import { openProject } from '../../../extension/store/project/project.js';
import { claudeLog } from '../../support/chats.js';
import { sandbox } from '../../support/sandbox.js';

async function project() {
  const box = sandbox({ git: false });
  const run = async (name, input) => perform(await catalog[name].load(), input, { surface: 'editor', dir: box.root });
  const log = (id, prompt, start) =>
    box.write(
      `../${id}.jsonl`,
      claudeLog([{ user: prompt }, { agent: 'One.' }, { user: 'More.' }, { agent: 'Two.' }], { id, start }),
    );
  expect(await run('projectStatus', {})).toEqual({ adopted: false, records: 'continuity/records' });
  const paths = [log('a', 'Fix the cart', '2026-03-01T09:00:00Z'), log('b', 'Fix the tax', '2026-03-02T09:00:00Z')];
  await run('importTranscripts', { paths });
  return { run, root: box.root };
}

test('sessions are filtered by every word, across title and agent', async () => {
  const { run } = await project();
  const titles = async (input) => (await run('sessionTitles', input)).sessions.map(({ title }) => title);
  expect(await titles({ filter: 'CART claude' })).toEqual(['Fix the cart']);
  expect(await titles({ filter: 'cart codex' })).toEqual([]);
  expect(await run('sessionTitles', { limit: 1 })).toMatchObject({ sessions: [{ title: 'Fix the tax' }], total: 2 });
});

test('a checkpoint stands at the turn when it was written, in its own session alone', async () => {
  const { run, root } = await project();
  const [tax, cart] = (await run('sessionTitles', {})).sessions;
  const write = (task, created, more) => writeRecord(openProject(root), { kind: 'checkpoint', task, created, ...more });
  await write('during', '2026-03-01T09:00:01.500Z');
  await write('between', '2026-03-01T20:00:00Z');
  await write('afterwards', '2026-03-05T09:00:00Z', { session: cart.id });
  const marks = async ({ id }) =>
    (await run('sessionOverview', { session: id })).checkpoints.map(({ task, turn }) => `${task} ${turn}`).sort();
  expect(await marks(cart)).toEqual(['afterwards 4', 'during 2']);
  expect(await marks(tax)).toEqual([]);
});
