import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { antigravityExport } from '../../support/chats.js';
import { history, turns } from './history.js';

const filler = (sentences: number): string => 'Nothing of note took place in this step. '.repeat(sentences);
const daysAgo = (days: number): string => new Date(Date.now() - days * 86_400_000).toISOString();

test('a passage deep in a long turn is ranked and shown on its own', async () => {
  const box = history();
  const scattered = `The cache. ${filler(60)} An eviction. ${filler(60)} A policy.`;
  await box.add(
    'a',
    turns('go', scattered, 'on', 'ok', 'and', `${filler(300)} Our cache eviction policy is LRU. ${filler(300)}`),
  );
  const { hits } = await box.search('policy for cache eviction');
  expect(hits.map(({ turn }) => turn)).toEqual([6, 2]);
  expect(hits[0].snippet).toContain('cache eviction policy is LRU');
  expect(hits[0].snippet.length).toBeLessThan(320);
});

test('nearer words, a neighbouring turn and the rest of the session each break a tie', async () => {
  const box = history();
  const later = { start: '2026-04-01T09:00:00Z' };
  await box.add('near', turns('go', 'one two three four five six seven eight nine socket timeout'));
  await box.add('far', turns('go', 'one socket two three four five six seven eight nine timeout'), later);
  expect(await box.places('timeout socket')).toEqual(['near:2', 'far:2']);

  await box.add('next', turns('go', 'a', 'b', 'c', 'd', 'e', 'about uploads', 'the limit is nine'));
  await box.add('apart', turns('go', 'about uploads', 'a', 'b', 'c', 'd', 'e', 'the limit is nine'), later);
  await box.add('alone', turns('go', 'f', 'a', 'b', 'c', 'd', 'e', 'the limit is nine'), {
    start: '2026-05-01T09:00:00Z',
  });
  expect((await box.places('limit uploads')).filter((place) => place.endsWith(':8'))).toEqual([
    'next:8',
    'apart:8',
    'alone:8',
  ]);
});

test('a time in the query favours that time', async () => {
  const box = history();
  const starts = {
    may: '2023-05-10T12:00:00Z',
    old: daysAgo(60),
    week: daysAgo(7),
    yesterday: daysAgo(1),
    now: daysAgo(0),
  };
  for (const [name, start] of Object.entries(starts))
    await box.add(name, turns(`task ${name.length}`, 'the parser regex'), { start });
  const first = async (query) => (await box.places(query))[0];
  expect(await first('parser regex')).toBe('now:2');
  expect(await first('the regex from the parser, three sessions ago')).toBe('old:2');
  expect(await first('parser regex in May 2023')).toBe('may:2');
  expect(await first('parser regex 7 days ago')).toBe('week:2');
  expect(await box.places('what did we do in May 2023?')).toEqual(['may:1', 'may:2']);
});

test('filters narrow by role, agent, file, date and session', async () => {
  const box = history();
  const january = await box.add(
    'jan',
    [
      { user: 'retry it' },
      { agent: 'retry added' },
      { edit: 'src/net/client.ts', to: 'x' },
      { user: 'retry in myclient.ts too' },
    ],
    { start: '2025-01-15T12:00:00Z' },
  );
  await box.add('jun', turns('retry in client.ts, please'), { start: '2025-06-15T12:00:00Z' });
  await box.addFile('chat.md', antigravityExport(turns('hello', 'retry works')));
  const found = async (filters) => (await box.places('retry', filters)).sort();
  expect(await found({ role: 'assistant' })).toEqual(['chat:2', 'jan:2']);
  expect(await found({ agent: 'Antigravity' })).toEqual(['chat:2']);
  expect(await found({ file: 'client.ts' })).toEqual(['jan:2', 'jun:1']);
  expect(await found({ file: './src/net/' })).toEqual(['jan:2']);
  expect(await found({ since: '2025-02-01', until: '2025-06-15' })).toEqual(['jun:1']);
  expect(await found({ since: '7d' })).toEqual(['chat:2']);
  expect(await found({ session: january.id.slice(0, 6), role: 'user' })).toEqual(['jan:1', 'jan:3']);
  expect(await found({ agent: 'codex' })).toEqual([]);
  expect(await found({ limit: 2 })).toHaveLength(2);
  await expect(found({ since: 'soon' })).rejects.toThrow('"soon" is not a date');
  await expect(found({ agent: 'hal' })).rejects.toThrow('Choose from antigravity');
});

test('all projects are searched on request, a deleted one too', async () => {
  const [here, there] = [history(), history()];
  await here.add('here', turns('a quokka'));
  await there.add('there', turns('a quokka in a burrow'));
  expect(await here.places('quokka burrow')).toEqual(['here:1']);
  const everywhere = async () =>
    (await here.search('quokka burrow', { allProjects: true })).hits.map(({ project }) => project);
  expect(await everywhere()).toEqual([there.root, here.root]);
  rmSync(there.root, { recursive: true });
  expect(await everywhere()).toEqual([there.root, here.root]);
  expect(there.exists('.')).toBe(false);
});

test('an old passage is found by common words that stand together only there', async () => {
  const box = history();
  await box.add('old', turns('go', 'the build broke the test'), { start: '2020-01-01T00:00:00Z' });
  await box.add('new', turns(...Array.from({ length: 3_400 }, (_, n) => `${n < 1_700 ? 'build' : 'test'} ${n}`)));
  expect((await box.places('test build'))[0]).toBe('old:2');
  expect(await box.places('build', { until: '2021-01-01' })).toEqual(['old:2']);
});
