import { readdirSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { moveItem } from '../../../extension/core/rubric/sections.js';
import { cacheFolder } from '../../../extension/store/history/session-cache.js';
import { claudeLog } from '../../support/chats.js';
import { compactedLog, STEPS } from './chat.js';
import { shop } from './support.js';

describe('lore', () => {
  it('is written only on confirmation, with the workspace, and hidden from git', async () => {
    const box = shop();
    box.git('add', 'docs');
    box.git('commit', '-qm', 'Add the guide');
    await box.draft();
    expect(box.exists('lore')).toBe(false);
    const { lore, block } = await box.draft({ quick: true });
    expect(lore).toMatch(/^lore\/handoff_\d{4}-\d\d-\d\d_refunds-charged-twice[\w-]*\.md$/);
    const text = box.read(lore);
    const parts = [
      'Branch: main',
      `Working directory: ${box.root}`,
      'Focus: Refunds',
      'Previous: none',
      '`9fceb02`',
      '### UNCERTAIN',
    ];
    for (const part of [...parts, ' Add the guide', '?? src/', 'add the guard there?']) expect(text).toContain(part);
    expect(block).toContain(lore);
    expect(block).not.toMatch(/Previous:|Add the guide/);
    expect(box.git('status', '--short')).not.toContain('lore');
  });

  it('overwrites nothing, and chains to the one before, whoever wrote it', async () => {
    const box = shop();
    box.write('lore/handoff_2020-01-01_by-hand.md', 'Mine.');
    const first = (await box.draft({ quick: true })).lore;
    const text = box.read(first);
    const [second, third] = [(await box.draft({ quick: true })).lore, (await box.draft({ quick: true })).lore];
    expect([second, box.read(first)]).toEqual([first.replace('.md', '-2.md'), text]);
    expect(text).toContain('Previous: [handoff_2020-01-01_by-hand.md]');
    expect(box.read(third)).toContain(`Previous: [${basename(second)}]`);
  });

  it('works before the first commit, and outside git', async () => {
    const box = shop();
    expect(box.read((await box.draft({ quick: true })).lore)).toMatch(/Branch: main[^]*No commit yet/);
    const bare = shop();
    rmSync(join(bare.root, '.git'), { recursive: true });
    expect(bare.read((await bare.draft({ quick: true })).lore)).toContain('not in a git repository');
  });

  it.each(['../out', '.git/hooks', 'link/notes', 'src/refunds.ts'])(
    'is not led to %s by the defaults',
    async (folder) => {
      const box = shop();
      symlinkSync(box.home, join(box.root, 'link'));
      box.write('.claude/handoff-defaults.md', `Lore: ${folder}/handoff_*.md`);
      const { lore, notes } = await box.draft({ quick: true });
      expect([lore.split('/')[0], notes]).toEqual(['lore', [expect.stringContaining('no folder of this project')]]);
    },
  );

  it('holds no secret that steering had', async () => {
    const box = shop();
    const secret = ['ghp', 'a1B2c3D4e5'.repeat(4).slice(0, 36)].join('_');
    const { lore, block } = await box.draft({ steering: `keep the token ${secret}`, quick: true });
    expect(`${lore}${block}${box.read(lore)}`.toLowerCase()).not.toContain(secret.slice(4, 20).toLowerCase());
  });

  it('goes with its session, leaving the chain whole and the user’s files alone', async () => {
    const box = shop();
    const [mine, replaced] = [await box.draft({ quick: true }), await box.draft({ quick: true })];
    box.write(replaced.lore, 'My own notes.');
    const last = await box.draft({ quick: true });
    const from = box.save(
      'other.jsonl',
      claudeLog([{ user: 'Speed up the tax tables' }, { agent: 'Cached.' }], { id: 'other' }),
    );
    const other = await box.draft({ from, quick: true });
    await box.op('forgetSession', { session: mine.session });
    expect(readdirSync(join(box.root, 'lore')).sort()).toEqual(
      [replaced.lore, other.lore].map((path) => basename(path)).sort(),
    );
    expect(box.read(other.lore)).toContain(`Previous: [${basename(replaced.lore)}]`);
    expect(box.read('.git/info/exclude')).not.toContain(basename(last.lore));
    expect(box.exists(cacheFolder(box.project(), mine.session))).toBe(false);
  });
});

describe('an edited draft', () => {
  async function edited() {
    const box = shop();
    const { session, rubric } = await box.op('rubricOpen', { from: box.from });
    const moved = moveItem(rubric, 'thread-3', 'drop');
    await box.op('rubricSave', { session, rubric: moved });
    return { box, session, rubric, moved };
  }

  it('outlasts new turns and a reindex, but not a compaction', async () => {
    const { box, session, rubric, moved } = await edited();
    expect((await box.op('rubricOpen', { session, fresh: true })).rubric).toEqual(rubric);
    const steps = [...STEPS, { user: 'yes' }, { agent: 'Added.' }];
    box.log(claudeLog(steps, { cwd: box.root }));
    await box.op('reindex');
    expect(await box.op('rubricOpen', { session })).toMatchObject({ rubric: moved, turns: 8 });
    box.log(compactedLog(steps, 'Refunds.', [], { cwd: box.root }));
    expect((await box.op('rubricOpen', { session })).rubric.items.map(({ id }) => id)).toEqual(['summary']);
  });

  it('is drafted anew when damaged, and left alone when a newer Baton wrote it', async () => {
    const { box, session, rubric } = await edited();
    const file = box.write(join(cacheFolder(box.project(), session), 'rubric-draft.json'), '{"rubr');
    expect((await box.op('rubricOpen', { session })).rubric).toEqual(rubric);
    box.write(file, '{"version":99}');
    await expect(box.op('rubricSave', { session, rubric })).rejects.toMatchObject({ reason: 'newer_format' });
    expect(box.read(file)).toBe('{"version":99}');
  });
});
