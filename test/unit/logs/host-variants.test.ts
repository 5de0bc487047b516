// Shapes that only some versions of a host write.
import { describe, expect, test } from 'vitest';
import { readTranscriptFile, readTranscriptText } from '../../../extension/store/transcripts/read.js';
import {
  asked,
  claude,
  claudeReply,
  conversation,
  event,
  item,
  jsonl,
  read,
  request,
  said,
  samples,
  save,
  text,
  texts,
} from './samples.js';

const readText = async (...paragraphs) => (await readTranscriptText(paragraphs.join('\n\n'))).sessions[0];
const fence = (language, body) => `\`\`\`${language}\n${body}\n\`\`\``;
const PATCH = '*** Begin Patch\n*** Update File: src/cart.ts\n@@\n-floor("a")\n+round("a")\n*** End Patch';
const PATCHED = { replaced: 'floor("a")', written: 'round("a")', certain: true };

describe('Codex in code mode', () => {
  const script = (id, input) => item('custom_tool_call', { call_id: id, name: 'exec', input });
  const printed = (id, ...parts) => item('custom_tool_call_output', { call_id: id, output: parts.map(text) });
  const DONE = 'Script completed\nWall time 0.1 seconds\nOutput:\n';
  const patching = script('p', `const patch = ${JSON.stringify(PATCH)};\ntext(await tools.apply_patch(patch));`);
  const work = async (...records) => (await read([...asked('Round it'), ...records])).turns[1];

  test('commands and patches are read from the script, and exit codes from its output', async () => {
    const turn = await work(
      script(
        'a',
        `text(await tools.exec_command({cmd:"grep \\"it's\\" ."})); text(await tools.exec_command({"cmd": 'ls'}))`,
      ),
      printed('a', DONE, '{"exit_code":1,"output":""}', '{"exit_code":0,"output":"src"}'),
      script('b', 'for (const file of files) await tools.exec_command({ cmd: `cat ${file}` });'),
      script('c', `await tools.exec_command({ cmd: 'cat ' + file });`),
      patching,
      printed('p', DONE, '{}'),
    );
    expect(turn.commands).toMatchObject([
      { command: `grep "it's" .`, status: 'failed' },
      { command: 'ls', status: 'ok' },
    ]);
    expect(turn.edits).toMatchObject([{ path: 'src/cart.ts', ...PATCHED }]);
  });

  test('a step that an event reports too counts once', async () => {
    const command = { type: 'CommandExecution', id: 'x', command: ['sh', '-lc', 'npm test'], exit_code: 2 };
    const turn = await work(
      script('a', 'text((await tools.exec_command({cmd:"npm test"})).output)'),
      printed('a', DONE, 'running'),
      event('item_completed', { item: command }),
      patching,
      event('patch_apply_end', {
        call_id: 'y',
        success: true,
        changes: { '/shop/a.ts': { type: 'add', content: '' } },
      }),
      printed('p', DONE, '{}'),
    );
    expect(turn.commands).toMatchObject([{ command: 'npm test', status: 'failed' }]);
    expect(turn.edits).toMatchObject([{ path: '/shop/a.ts' }]);
  });

  test('a slow script ends in a wait, and a patch that failed is no edit', async () => {
    const turn = await work(
      script('a', 'text(await tools.exec_command({cmd:"make"}))'),
      printed('a', 'Script running with cell ID 7\n'),
      item('function_call', { call_id: 'w', name: 'wait', arguments: '{"cell_id":"7"}' }),
      printed('w', DONE, '{"exit_code":2}'),
      patching,
      printed('p', 'Script failed\n', 'apply_patch verification failed'),
    );
    expect(turn).toMatchObject({ commands: [{ command: 'make', status: 'failed' }], edits: [] });
  });
});

describe('machine text is no prompt', () => {
  const FOLLOW_UP = '<user_query>Briefly inform the user about the task result.</user_query>';
  const ONLY_TYPED = ['user: Start it', 'assistant: Started.\n\nIt stopped.'];

  test("Cursor's notice of a finished task, in an export and in a log", async () => {
    const notice = `<timestamp>Monday</timestamp>\n<system_notification>\nkind: shell\n</system_notification>\n${FOLLOW_UP}`;
    const messages = ['Start it', 'Started.', notice, 'It stopped.'];
    const exported = messages.map((words, n) => `---\n\n**${n % 2 ? 'Cursor' : 'User'}**\n\n${words}`);
    expect(texts(await readText('# A\n_Exported on 1/2/2026 from Cursor (3.9.1)_', ...exported))).toEqual(ONLY_TYPED);
    const logged = messages.map((words, n) => ({ role: n % 2 ? 'assistant' : 'user', message: { content: words } }));
    expect(texts(await read(logged))).toEqual(ONLY_TYPED);
  });

  test("Copilot's notice from a terminal, and its empty tool lines", async () => {
    const session = await readText(
      ...['User: Start it', 'GitHub Copilot: Started.', 'Using ""', '````\n\n````', 'Read []()', 'Run in Terminal'],
      'User: [Terminal 12ab notification: command completed with exit code 1.]\nTerminal output:\nboom',
      'GitHub Copilot: It stopped.',
    );
    expect(texts(session)).toEqual(ONLY_TYPED);
  });

  test("other agents' messages in Claude Code, and its wrapper around a paste", async () => {
    const session = await read([
      claude('1', null, 'user', 'See\n<pasted_content id="a1">\nTypeError\n</pasted_content id="a1">'),
      claude('2', '1', 'user', '<agent-message from="tester">All green.</agent-message>'),
      claude('3', '2', 'user', '<command-name>/statusline</command-name>'),
      claude('4', '3', 'user', '<local-command-caveat>Caveat: cut off he'),
    ]);
    expect(texts(session)).toEqual(['user: See\n\nTypeError']);
  });

  test("folded tool calls under a prompt in Claude Code's export", async () => {
    const session = await readText(
      ...[' ▐▛███▜▌   Claude Code v2.1.289', '❯ Start it', '  Read 1 file, ran 2 shell commands'],
      ...['● Started.', '  Ran 1 shell command', '● It stopped.'],
    );
    expect(texts(session)).toEqual(ONLY_TYPED);
  });

  test("the Codex app's context", async () => {
    const context = '<in-app-browser-context source="ui">a tab</in-app-browser-context>';
    const session = await read([
      said('user', '<external_page>a page</external_page>'),
      said('user', `${context}\n\n## My request for Codex:\nFix it`),
    ]);
    expect(texts(session)).toEqual(['user: Fix it']);
  });
});

test('SpecStory of late 2025 names a tool without tags', async () => {
  const session = await readText(
    ...['<!-- Generated by SpecStory -->', '_**User**_', 'Round it', '---', '***Agent (default)***', 'On it.', '---'],
    ...['Tool use: **read_file**', 'Read file: src/cart.ts', '---'],
    ...['Tool use: **run_terminal_cmd**', fence('bash', 'npm test'), fence('', '2 failed'), '---'],
    ...['Tool use: **search_replace**', '<details><summary>Edit file: src/cart.ts</summary>'],
    ...[fence('diff', '-floor("a")\n+round("a")'), '</details>', '---'],
    '<tool-use data-tool-type="shell" data-tool-name="run_terminal_command_v2">',
    '<details><summary>Tool use: **run** • Run command: node -e "\nrun()"</summary></details>\n</tool-use>',
  );
  expect(session.turns[1]).toMatchObject({
    text: 'On it.',
    viewed: ['src/cart.ts'],
    commands: [{ command: 'npm test', output: '2 failed' }, { command: 'node -e "\nrun()"' }],
    edits: [{ path: 'src/cart.ts', ...PATCHED }],
  });
});

test('Roo applies patches, and a command in a missing folder fails', async () => {
  const blocks = [
    '**User:**\n\n<task>\nRound it\n</task>',
    `**Assistant:**\n\n[Tool Use: apply_patch]\nPatch: ${PATCH}`,
    '**User:**\n\n[Tool]\n{"operation":"modified"}',
    '**Assistant:**\n\n[Tool Use: execute_command]\nCommand: make\nCwd: gone',
    "**User:**\n\n[Tool]\nWorking directory '/shop/gone' does not exist.",
  ];
  expect((await readText(blocks.join('\n\n---\n\n'))).turns[1]).toMatchObject({
    edits: [{ path: 'src/cart.ts', ...PATCHED }],
    commands: [{ command: 'make', status: 'failed' }],
  });
});

test('UTF-16 is read without its mark', async () => {
  const little = Buffer.from(jsonl(samples.claudeCode), 'utf16le');
  for (const bytes of [little, Buffer.from(little).swap16()])
    expect((await readTranscriptFile(save('unmarked', bytes))).sessions[0]).toEqual(await read(samples.claudeCode));
});

test('a web export that is cut off keeps its last chat', async () => {
  const { sessions, problems } = await readTranscriptText(JSON.stringify(['a', 'b'].map(conversation)).slice(0, -2));
  expect(sessions.map(texts)).toEqual([texts(sessions[0]), texts(sessions[0])]);
  expect(problems).toContain('The last record is cut off.');
});

test("comments on Antigravity's plan are the user's words, and its Proceed button is not", async () => {
  const review = (index, body) => {
    const step = request(index, '');
    return { ...step, content: `Comments on artifact URI: file:///plan.md\n\n${body}\n\n${step.content}` };
  };
  const session = await read([
    review(0, 'Selection:\n>Use Redis\n\nComment: "No "cache" at all"\n\nSelection:\n>Step 2\n\nComment: "Skip it"'),
    review(5, 'The user has approved this document.'),
  ]);
  expect(texts(session)).toEqual(['user: No "cache" at all\n\nSkip it']);
});

test('a command that the user declined in aider is listed as rejected', async () => {
  const session = await readText(
    ...['# aider chat started at 2026-01-02 03:04:05', '#### Clean up  ', 'Run this.'],
    '> rm -r build  \n> Run shell command? (Y)es/(N)o [Yes]: n  \n',
  );
  expect(session.turns[1].commands).toMatchObject([{ command: 'rm -r build', status: 'rejected' }]);
});

test('reasoning that Claude Code logs as text is not prose', async () => {
  const reply = text('<thinking>\nMaybe cents.\n</thinking>\n\nUse cents, not `<thinking>x</thinking>`.');
  const session = await read([claude('1', null, 'user', 'Fix it'), claudeReply('2', '1', [reply], 10)]);
  expect(session.turns[1].text).toBe('Use cents, not `<thinking>x</thinking>`.');
});
