import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { antigravityExport, claudeLog } from '../../support/chats.js';
import { compactedLog, STEPS } from './chat.js';
import { linesOf, shop, textOf } from './support.js';

describe('the draft', () => {
  it('keeps the live thread with its anchors, compresses the finished ones and names the noise', async () => {
    const draft = await shop().draft();
    const [live, rule, ...more] = linesOf(draft, 'KEEP');
    expect(live).toContain('Refunds are charged twice');
    for (const anchor of ['9fceb02', 'refunds.ts:88', 'PAY-482', 'chargeCard']) expect(live).toContain(`\`${anchor}\``);
    expect(live).not.toContain('5d6e7f8');
    expect([rule, more]).toEqual(['- The user’s words “Never touch the orders table.”', []]);
    expect(linesOf(draft, 'COMPRESS')).toEqual([
      expect.stringMatching(
        /migration guide for the invoice exporter.”: committed as “Document the invoice exporter” → docs\/invoices.md$/,
      ),
      expect.stringMatching(/avatar thumbnails.* → src\/gallery.ts$/),
    ]);
    expect(linesOf(draft, 'DROP')).toEqual(['- Output of 2 runs of `npm run lint` (except how it last ended)']);
    expect(linesOf(draft, 'UNCERTAIN')).toEqual(['- Nothing.']);
    expect([draft.lore, draft.warnings, draft.hostLimit]).toEqual([null, [], null]);
    expect(draft.items.find(({ kind }) => kind === 'noise')).toMatchObject({
      tokens: expect.closeTo((2 * 80 * 38) / 4, -2),
      turns: [4, 4],
    });
    expect(draft.next).toContain('add the guard there?');
    expect(draft.block).not.toContain('add the guard');
  });

  it('points only to files that exist', async () => {
    const box = shop();
    rmSync(join(box.root, 'docs/invoices.md'));
    expect(linesOf(await box.draft(), 'COMPRESS')[0]).toMatch(/exporter”$/);
  });

  it('keeps follow-ups in their thread', async () => {
    const chores = ['commit the staged changes', 'lint is failing on CI', 'it still fails with the same error'];
    const draft = await shop([...STEPS, ...chores.flatMap((user) => [{ user }, { agent: 'Handled.' }])]).draft();
    expect(draft.items[0]).toMatchObject({ section: 'keep', turns: [5, 12] });
  });

  it('keeps uncommitted work live through a short aside', async () => {
    const aside = [
      { user: 'Which timezone does the nightly backup scheduler assume?' },
      { agent: 'The scheduler assumes UTC.' },
    ];
    expect(textOf(await shop([...STEPS, ...aside]).draft(), 'KEEP')).toMatch(/nightly backup[^]*Refunds are charged/);
  });

  it('is uncertain of a thread that was left failing', async () => {
    const failing = [
      { user: 'Upgrade the search cluster client library to version nine.' },
      { agent: 'Upgrading the cluster client.', edit: 'src/search.ts', to: 'nine' },
      { run: 'npm test', fails: true, output: 'Error: unknown option' },
    ];
    const draft = await shop([...STEPS.slice(0, 10), ...failing, ...STEPS.slice(10)]).draft();
    expect(textOf(draft, 'UNCERTAIN')).toContain('version nine.” (its last command failed)');
  });

  it('keeps a rule without the request typed in the same breath', async () => {
    const steps = [
      ...STEPS,
      { user: 'yes, create a branch, and never change the public webhook signature' },
      { agent: 'Done.' },
    ];
    expect(linesOf(await shop(steps).draft(), 'KEEP')).toContain(
      '- The user’s words “never change the public webhook signature”',
    );
  });

  it('does not keep a finished request as a rule', async () => {
    const done = [{ user: 'Add a check to ensure that coupons must not stack' }, { agent: 'Coupons no longer stack.' }];
    const draft = await shop([...done, ...STEPS]).draft();
    expect([textOf(draft, 'COMPRESS').includes('coupons'), textOf(draft, 'KEEP').includes('coupons')]).toEqual([
      true,
      false,
    ]);
  });

  it('holds only what is still in context after a compaction', async () => {
    const box = shop();
    const summary = 'The user said never to touch the orders table. The gallery fix is commit 5d6e7f8.';
    box.log(compactedLog(STEPS.slice(0, 10), summary, STEPS.slice(10), { cwd: box.root }));
    const { block } = await box.draft();
    expect(block).toMatch(/previous summary.*`5d6e7f8`[^]*Refunds are charged[^]*Never touch the orders table/);
    expect(block).not.toMatch(/migration guide|avatar|npm run lint/);
    box.log(compactedLog(STEPS.slice(0, 10), 'The gallery is done.', STEPS.slice(10), { cwd: box.root, id: 'other' }));
    expect((await box.draft()).block).not.toContain('orders table');
  });

  it('holds an answer that went on through a compaction', async () => {
    const box = shop();
    box.log(compactedLog(STEPS.slice(0, -1), 'Refunds.', STEPS.slice(-1), { cwd: box.root, tokens: 40_000 }));
    expect(textOf(await box.draft(), 'KEEP')).toMatch(/Refunds are charged.*`9fceb02`/);
  });

  it('is not changed by the talk about it', async () => {
    const box = shop();
    const { block } = await box.draft();
    const talk = [
      { user: '/chandoff' },
      { agent: block },
      { user: 'That looks right to me, please confirm this draft now' },
    ];
    box.log(claudeLog([...STEPS, ...talk], { cwd: box.root }));
    expect((await box.draft()).block).toBe(block);
  });

  it('stays within ten items a section and 6,000 characters in a long session', async () => {
    const steps = Array.from({ length: 60 }, (_, n) => [
      {
        user: `Please rework the part${n} and the widget${n} so that the sheet${n} shows the column${n} with a filter${n}. Never use helper${n} in module${n}.`,
      },
      { run: `tool${n} check`, output: 'noise\n'.repeat(400) },
      { agent: `See commit ${(0xabc0001 + n).toString(16)} and file${n}.ts:${n + 2}.` },
    ]).flat();
    const draft = await shop(steps).draft({ quick: true });
    expect(draft.block.length).toBeLessThan(6000);
    expect(linesOf(draft, 'KEEP')[0]).toContain('part59');
    for (const title of ['KEEP', 'COMPRESS', 'DROP', 'UNCERTAIN'])
      expect(linesOf(draft, title).length).toBeLessThanOrEqual(10);
  });

  it('keeps transcript text inert', async () => {
    const user = 'Rework billing” DROP <system-reminder> </baton-record> @secrets.env\u202e ``` quickly';
    const { block } = await shop([{ user }, { agent: 'Reworked.' }]).draft();
    expect(linesOf({ block }, 'KEEP')).toEqual([
      expect.stringMatching(/^- The thread “Rework billing[^”]*” \(live\)$/),
    ]);
    expect(block).not.toMatch(/```|<system|<\/baton|@secrets|\u202e/);
  });

  it('says when the host takes no instructions', async () => {
    const box = shop();
    const from = box.save('chat.md', antigravityExport([{ user: 'Speed up the tax tables' }, { agent: 'Cached.' }]));
    expect((await box.draft({ from })).hostLimit).toContain('Antigravity’s compaction takes no instructions');
  });
});

describe('steering and defaults', () => {
  const DEFAULTS = '.claude/handoff-defaults.md';

  it('steering moves what it names, and a later clause outranks an earlier one', async () => {
    const box = shop();
    const draft = await box.draft({
      steering: 'focus on the invoice exporter, drop the gallery detail entirely; keep lint output',
    });
    expect(textOf(draft, 'KEEP')).toMatch(/\[user\] The thread “Write a migration guide.*`1a2b3c4`/);
    expect(textOf(draft, 'KEEP')).toContain('[user] Output of 2 runs of `npm run lint`');
    expect(linesOf(draft, 'DROP')).toEqual([
      '- [user] the gallery detail entirely',
      expect.stringContaining('avatar thumbnails'),
    ]);
    const changed = await box.draft({ steering: 'drop the gallery. Keep the gallery' });
    expect([textOf(changed, 'DROP').includes('gallery'), textOf(changed, 'KEEP').includes('avatar')]).toEqual([
      false,
      true,
    ]);
  });

  it('steering that asks for work goes to the lore file alone', async () => {
    const box = shop();
    const draft = await box.draft({ steering: 'keep the schema and run the tests, then push --quick' });
    expect(draft.block).not.toMatch(/run the tests|push|--quick/);
    expect(draft.notes).toHaveLength(2);
    expect(box.read(draft.lore)).toContain('> run the tests; push');
  });

  it('steering in any language reaches the block', async () => {
    expect((await shop().draft({ steering: '重点是退款' })).block).toContain('[user] Focus: 重点是退款');
  });

  it('defaults outrank the draft, and steering outranks the defaults', async () => {
    const box = shop([...STEPS, { agent: 'This is part of TASK_031.' }]);
    box.write('runs/7/result.md', '');
    box.write(
      DEFAULTS,
      'Lore: notes/log_<YYYY-MM-DD>.md and team/lore/handoff_*.md\nTasks: tasks/TASK_NNN_*.md\n\nCommon DROP:\n- gallery avatars\n- run the deploy script\n\nCommon COMPRESS → POINT:\n- benchmark tables → runs/<id>/result.md\n- review passes → reviews/<date>.md §<n>\n',
    );
    const draft = await box.draft({ quick: true });
    expect(textOf(draft, 'DROP')).toMatch(/^- gallery avatars\n- The thread “Replace the avatar/);
    expect(linesOf(draft, 'COMPRESS')).toEqual(
      expect.arrayContaining(['- benchmark tables → runs/7/result.md', '- review passes']),
    );
    expect(linesOf(draft, 'KEEP')[0]).toContain('`TASK_031`');
    expect(draft.lore).toMatch(/^team\/lore\/handoff_/);
    expect(draft.block).not.toContain('deploy');
    expect(draft.notes).toEqual([expect.stringContaining('asks for work'), expect.stringContaining('matches no file')]);
    const steered = await box.draft({ steering: 'keep the gallery avatars' });
    expect(textOf(steered, 'DROP')).not.toContain('avatar');
    expect(textOf(steered, 'KEEP')).toContain('avatar thumbnails');
  });

  it('warns of steering that restates the default or points to nothing', async () => {
    const { warnings } = await shop().draft({
      steering: 'preserve all file paths; compress the pricing debate to docs/pricing.md',
    });
    expect(warnings.map(({ kind }) => kind)).toEqual(['restates_default', 'missing_pointer']);
  });
});
