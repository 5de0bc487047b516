import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { tokenCost } from '../../../extension/core/text/tokens.js';
import { hosts } from '../../../extension/hosts/hosts.js';
import { REPOSITORY } from '../../support/sandbox.js';
import { compactedLog, LOSSY_SUMMARY, STEPS } from './chat.js';
import { shop } from './support.js';

const texts = (checks) => checks.map(({ text }) => text);
const RULE = 'The user’s words “Never touch the orders table.”';

function compacted(box, summary = LOSSY_SUMMARY, after = []) {
  box.log(compactedLog(STEPS, summary, after, { cwd: box.root }));
  return box;
}
const audit = (box, input = {}) => box.op('audit', { from: box.from, ...input });

describe('the audit', () => {
  it('finds the lost anchors and instructions, and gives them back with their sentences', async () => {
    const found = await audit(compacted(shop()));
    expect(texts(found.lost)).toEqual([RULE, '9fceb02', 'refunds.ts:88']);
    expect([texts(found.survived), found.confirmed]).toEqual([['PAY-482', 'chargeCard'], false]);
    expect(found.restore).toMatch(
      /^<baton-record>[^]*`9fceb02`, as in “The double refund began with commit 9fceb02[^]*<\/baton-record>$/,
    );
  });

  it('is not misled by the rubric having been shown in the chat', async () => {
    const box = shop();
    const talk = [
      { user: '/chandoff never keep the gallery avatars' },
      { agent: (await box.draft({ quick: true })).block },
    ];
    box.log(compactedLog([...STEPS, ...talk], LOSSY_SUMMARY, [], { cwd: box.root }));
    expect((await audit(box)).lost.map(({ turn }) => turn)).toEqual([1, 6, 6]);
  });

  it('finds nothing lost in a faithful summary', async () => {
    const summary = `${LOSSY_SUMMARY} See 9fceb02 and src/refunds.ts:88. The orders table must not be touched.`;
    expect(await audit(compacted(shop(), summary))).toMatchObject({ lost: [], restore: '' });
  });

  it('goes by the rubric that was confirmed', async () => {
    const box = shop();
    await box.draft({ steering: 'keep the gallery; drop touch orders table', quick: true });
    const found = await audit(compacted(box));
    expect([texts(found.lost).sort(), found.confirmed]).toEqual([['5d6e7f8', '9fceb02', 'refunds.ts:88'], true]);
  });

  it('checks the instructions on record, but not those given after the compaction', async () => {
    const box = shop();
    await box.op('recordsAdd', { kind: 'instruction', text: 'Always sign release tags' });
    const options = { cwd: box.root, start: new Date(Date.now() + 1000).toISOString() };
    box.log(compactedLog(STEPS, LOSSY_SUMMARY, [{ user: 'Never log card numbers anywhere.' }], options));
    const lost = texts((await audit(box)).lost).join('\n');
    expect([lost.includes('sign release tags'), lost.includes('card numbers')]).toEqual([true, false]);
  });

  it('refuses a compaction that there is not', async () => {
    const box = shop();
    await expect(audit(box)).rejects.toMatchObject({ reason: 'no_compaction' });
    await expect(audit(compacted(box), { compaction: 2 })).rejects.toThrow('Choose one from 1 to 1');
  });

  it('claims no loss where the summary cannot be read', async () => {
    const box = shop();
    box.log(compactedLog(STEPS, '', [], { cwd: box.root }).replace(/.*\n$/, ''));
    const found = await audit(box);
    expect([found.readable, found.lost, found.unchecked.length]).toEqual([false, [], 5]);
    expect(found.restore).toContain('in case its summary lacks them');
  });

  const real = join(REPOSITORY, '../shared/data/transcripts/claude-code-log/entire-compact.jsonl');
  it('reads a real compaction, and notices an anchor taken out of its summary', async ({ skip }) => {
    if (!existsSync(real)) skip('../shared is absent');
    const whole = await audit(shop(), { from: real });
    const anchor = whole.survived.find(({ kind }) => kind === 'anchor').text;
    const box = shop();
    const lines = readFileSync(real, 'utf8').split('\n');
    box.log(
      lines.map((line) => (line.includes('"isCompactSummary":true') ? line.replaceAll(anchor, '') : line)).join('\n'),
    );
    expect(texts((await audit(box)).lost)).toEqual([...texts(whole.lost), anchor]);
  });
});

describe('the hook after a compaction', () => {
  async function injected(box, source = 'compact', transcript = box.from) {
    const payload = JSON.stringify({ session_id: 'session-1', cwd: box.root, transcript_path: transcript, source });
    const answer = await box.op('hook', { host: 'claude-code', event: 'session-start', payload });
    return answer.hookSpecificOutput.additionalContext;
  }

  it('reads the fresh summary, and gives back what it lost within the host’s budget', async () => {
    const box = shop();
    await box.draft({ quick: true });
    for (let n = 0; n < 14; n++) await box.op('note', { text: `Note ${n}: ${`measurement${n} `.repeat(60)}` });
    const text = await injected(compacted(box));
    const [lost] = text.split('</baton-record>');
    expect(lost).toMatch(/^<baton-record>[^]*missing from its summary[^]*`9fceb02`[^]*`refunds.ts:88`/);
    expect(lost).not.toContain('`PAY-482`');
    expect(text).toContain('Never touch the orders table');
    expect(tokenCost(text)).toBeLessThanOrEqual(hosts['claude-code'].injectionBudget);
    expect(await injected(box, 'startup')).not.toContain('before the compaction');
  });

  it('gives back every anchor when the host has not logged the summary yet', async () => {
    const box = shop();
    await box.draft({ quick: true });
    expect(await injected(box)).toMatch(/in case its summary lacks them[^]*`PAY-482`/);
  });

  it('still briefs when the transcript cannot be read', async () => {
    const box = shop();
    await box.op('note', { text: 'The guard is half written.' });
    await box.draft({ quick: true });
    expect(await injected(box, 'compact', box.save('junk.jsonl', 'not a log'))).toMatch(/`9fceb02`[^]*half written/);
  });
});
