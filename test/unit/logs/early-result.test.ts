import { expect, test } from 'vitest';
import { readTranscriptText } from '../../../extension/store/transcripts/read.js';
import { claudeLog } from '../../support/chats.js';

test('a result that Claude Code logs before its call still counts', async () => {
  const [prompt, call, result] = claudeLog([{ user: 'Add a cart.' }, { edit: 'cart.ts', to: 'export {};' }]).split(
    '\n',
  );
  const { sessions } = await readTranscriptText([prompt, result, call, ''].join('\n'));
  expect(sessions[0].turns[1].edits).toMatchObject([
    { path: '/work/shop/cart.ts', written: 'export {};', certain: true },
  ]);
});
