import { expect, it } from 'vitest';
import { claudeLog } from '../support/chats.js';
import { sandbox } from '../support/sandbox.js';
import { compactedLog, LOSSY_SUMMARY, STEPS } from '../unit/rubric/chat.js';

it('the command drafts, confirms and audits', () => {
  const box = sandbox();
  const log = box.write('../chat.jsonl', claudeLog(STEPS, { cwd: box.root }));
  expect(box.baton('rubric', '--from', log)).toMatchObject({ block: expect.stringMatching(/^\/compact /), lore: null });
  const { lore, block } = box.baton('rubric', 'drop the gallery', '--from', log, '--quick');
  expect(block).toContain('DROP\n- [user] the gallery');
  expect(box.read(lore)).toContain('[user] the gallery');
  box.write(log, compactedLog(STEPS, LOSSY_SUMMARY, [], { cwd: box.root }));
  expect(box.run(['audit', '--from', log]).stdout).toMatch(
    /^✓ Baton · compaction 1 of session \w+: 3 of 5 items lost\n[^]*<\/baton-record>\n$/,
  );
});

it('the tool serves /chandoff: a draft for the host’s session, then the lore, ending with the fenced block', async () => {
  const box = sandbox();
  const folder = `${box.home}/.claude/projects/${box.root.replace(/[^a-zA-Z0-9]/g, '-')}`;
  box.write(`${folder}/own-chat.jsonl`, claudeLog(STEPS, { id: 'own-chat', cwd: box.root }));
  box.write(`${folder}/newer.jsonl`, claudeLog([{ user: 'Speed up the tax tables' }], { id: 'newer', cwd: box.root }));
  const client = await box.mcp();
  const call = (more) =>
    client.callTool({ name: 'draft_rubric', arguments: { steering: '', session: 'own-chat', ...more } });
  const draft = (await call({})).structuredContent;
  expect([draft.lore, draft.block.includes('Refunds are charged twice')]).toEqual([null, true]);
  const { content, structuredContent: confirmed } = await call({ quick: true });
  expect(box.exists(confirmed.lore)).toBe(true);
  expect(confirmed.block.startsWith(draft.block)).toBe(true);
  expect(content[0].text.endsWith(`\n\`\`\`\n${confirmed.block}\n\`\`\``)).toBe(true);
});
