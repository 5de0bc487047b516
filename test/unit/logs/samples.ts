// Small logs of every format, each with the traps of its format.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { readTranscriptText } from '../../../extension/store/transcripts/read.js';

export const folder = mkdtempSync(join(tmpdir(), 'baton-logs-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

export function save(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export const jsonl = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
export const read = async (records) => (await readTranscriptText(jsonl(records))).sessions[0];
export const texts = (session) => session.turns.map(({ role, text }) => `${role}: ${text}`);

export const claude = (uuid, parentUuid, type, content, more = {}) => ({
  type,
  uuid,
  parentUuid,
  sessionId: 's1',
  cwd: '/shop',
  gitBranch: 'main',
  message: { role: type, content },
  ...more,
});
export const claudeReply = (uuid, parent, content, tokens = 1000, model = 'claude-sonnet-4-5') =>
  claude(uuid, parent, 'assistant', '', {
    message: { role: 'assistant', model, content, usage: { input_tokens: 10, cache_read_input_tokens: tokens - 10 } },
  });
export const text = (words) => ({ type: 'text', text: words });
export const use = (id, name, input) => ({ type: 'tool_use', id, name, input });
export const result = (id, content, failed = false) => [
  { type: 'tool_result', tool_use_id: id, content, is_error: failed },
];

const claudeCode = [
  { type: 'summary', summary: 'Another chat', leafUuid: 'elsewhere' },
  claude('m', null, 'user', '<command-name>/model</command-name><command-args>opus</command-args>'),
  claude('a', 'm', 'user', [
    text('<system-reminder>Rules</system-reminder>'),
    text('<ide_selection>x</ide_selection>Fix the café cart'),
  ]),
  claudeReply('b', 'a', [
    { type: 'thinking', thinking: 'Hmm' },
    text('Looking.'),
    use('e1', 'MultiEdit', {
      file_path: '/shop/cart.ts',
      edits: [
        { old_string: 'a', new_string: 'b' },
        { old_string: 'c', new_string: '' },
      ],
    }),
    use('c1', 'Bash', { command: 'npm test' }),
    use('e2', 'Write', { file_path: '/shop/tax.ts', content: 'x' }),
    use('t1', 'TaskCreate', { subject: 'Round totals' }),
  ]),
  claude('c', 'b', 'user', result('c1', 'Exit code 1\n\x1b[31m2 failed\x1b[0m', true)),
  claude('d', 'b', 'user', result('e1', 'Updated')),
  claude('e', 'b', 'user', result('e2', '<tool_use_error>Read it first</tool_use_error>', true)),
  claude('f', 'b', 'user', result('t1', 'Task #7 created')),
  claudeReply('g', 'f', [use('c2', 'Bash', { command: 'npm run build' })]),
  claude('h', 'g', 'user', result('c2', 'Command running in background with ID: x')),
  claude('i', 'h', 'attachment', '', {
    attachment: { type: 'queued_command', commandMode: 'prompt', prompt: 'Keep the API' },
  }),
  claude(
    'j',
    'i',
    'user',
    '<task-notification><tool-use-id>c2</tool-use-id><summary>completed (exit code 0)</summary></task-notification>',
  ),
  claude('side', null, 'user', 'Orders for a subagent', { isSidechain: true }),
  claudeReply('k', 'j', [text('Kept.'), use('c3', 'Bash', { command: 'git push' })], 2000),
  claude(
    'l',
    'k',
    'user',
    result('c3', "The user doesn't want to proceed. To tell you how to proceed, the user said:\nnot yet", true),
  ),
  claude('n', 'l', 'user', [text('[Request interrupted by user for tool use]')]),
  claude('o', 'n', 'user', 'Use floats'),
  claudeReply('p', 'o', [text('Floats it is.')], 9000),
  claude(
    'q',
    'n',
    'user',
    '<command-message>goal</command-message><command-name>/goal</command-name><command-args>Use cents</command-args>',
  ),
  claude('r', 'q', 'user', 'The expanded command', { isMeta: true }),
  claude('s', null, 'system', '', {
    subtype: 'compact_boundary',
    logicalParentUuid: 'r',
    compactMetadata: { preTokens: 150_000 },
  }),
  claude('t', 's', 'user', 'We chose cents.', { isCompactSummary: true }),
  claudeReply('u', 't', [text('Cents.'), use('t2', 'TaskUpdate', { taskId: '7', status: 'completed' })], 3000),
  claude('v', 'u', 'user', result('t2', 'Updated')),
  claudeReply('w', 'v', [text('API Error: 529')], 10, '<synthetic>'),
  { type: 'ai-title', aiTitle: 'Cart totals', sessionId: 's1' },
  claude('x', 'w', 'user', '<baton-handoff>Read HANDOFF.md</baton-handoff>\nThanks'),
];

export const event = (type, more) => ({ type: 'event_msg', payload: { type, ...more } });
export const item = (type, more) => ({ type: 'response_item', payload: { type, ...more } });
export const said = (role, words) => item('message', { role, content: [{ type: 'input_text', text: words }] });
export const asked = (message) => [said('user', message), event('user_message', { message })];
const call = (id, name, input, output) => [
  item('function_call', { call_id: id, name, arguments: JSON.stringify(input) }),
  item('function_call_output', { call_id: id, output }),
];
const usage = (total) =>
  event('token_count', {
    info: {
      last_token_usage: { total_tokens: total },
      total_token_usage: { total_tokens: 9e6 },
      model_context_window: 258_400,
    },
  });
const PATCH =
  '*** Begin Patch\n*** Update File: cart.ts\n@@ one\n keep\n-a\n+b\n@@\n+c\n*** Add File: tax.ts\n+x\n+y\n*** Delete File: old.ts\n*** End Patch';

const codex = [
  { type: 'session_meta', payload: { id: 'x1', cwd: '/shop', git: { branch: 'main' } } },
  said('developer', 'Sandbox rules'),
  said('user', '<environment_context><cwd>/shop</cwd></environment_context>'),
  { type: 'turn_context', payload: { model: 'gpt-5.4' } },
  ...asked('# Context from my IDE setup:\n\n## My request for Codex:\nFix the cart'),
  event('agent_message', { message: 'Looking.' }),
  said('assistant', 'Looking.'),
  ...call('c1', 'exec_command', { cmd: 'npm test' }, 'Process running with session ID 5\nOutput:\nstarted'),
  ...call('c2', 'write_stdin', { session_id: 5 }, 'Process exited with code 1\nOutput:\n2 failed'),
  ...call(
    'c3',
    'shell',
    { command: ['bash', '-lc', 'cat log'] },
    '{"output":"Exit code: 9","metadata":{"exit_code":0}}',
  ),
  ...call('p1', 'apply_patch', { input: PATCH }, 'apply_patch verification failed: cart.ts differs'),
  ...call('p2', 'shell', { command: ['apply_patch', PATCH] }, 'Exit code: 0\nOutput:\nSuccess.'),
  ...call('t1', 'update_plan', { plan: [{ step: 'Round', status: 'in_progress' }] }, 'Plan updated'),
  usage(50_000),
  ...asked('Go on'),
  event('turn_aborted', { reason: 'interrupted' }),
  ...asked('Use floats'),
  said('assistant', 'Floats.'),
  event('thread_rolled_back', { num_turns: 1 }),
  ...asked('Use cents'),
  { type: 'compacted', payload: { message: '', replacement_history: [said('user', 'Fix the cart').payload] } },
  said('assistant', 'Cents.'),
  usage(8000),
  event('token_count', { info: null }),
];

export const step = (index, type, more = {}) => ({ step_index: index, source: 'MODEL', type, status: 'DONE', ...more });
export const request = (index, words, after = '') =>
  step(index, 'USER_INPUT', {
    source: 'USER_EXPLICIT',
    content: `<USER_REQUEST>\n${words}\n</USER_REQUEST>\n<ADDITIONAL_METADATA>time</ADDITIONAL_METADATA>${after}`,
  });
const twice = (args) => Object.fromEntries(Object.entries(args).map(([name, value]) => [name, JSON.stringify(value)]));

const antigravity = [
  request(
    0,
    'Fix the cart',
    '<USER_SETTINGS_CHANGE>`Model Selection` from None to Gemini 3.1 Pro (High). No need</USER_SETTINGS_CHANGE>',
  ),
  step(1, 'EPHEMERAL_MESSAGE', { source: 'SYSTEM', content: 'Reminder' }),
  step(2, 'PLANNER_RESPONSE', {
    content: 'Looking.',
    tool_calls: [
      { name: 'run_command', args: twice({ CommandLine: 'npm test', Cwd: 'c:\\shop' }) },
      {
        name: 'write_to_file',
        args: { TargetFile: '"c:\\\\shop\\\\tax.ts"', CodeContent: '"one\\ntwo\\\n<truncated 90 bytes>' },
      },
      {
        name: 'write_to_file',
        args: { TargetFile: '/h/.gemini/antigravity/brain/1/task.md', CodeContent: '- [x] Read\n- [/] Round' },
      },
      {
        name: 'replace_file_content',
        args: { TargetFile: '/shop/no.ts', TargetContent: 'a', ReplacementContent: 'b' },
      },
    ],
  }),
  step(3, 'RUN_COMMAND', { content: 'Created At: now\n\tThe command failed with exit code: 1\n\tOutput:\n\t2 failed' }),
  step(4, 'CODE_ACTION'),
  step(5, 'CODE_ACTION'),
  step(6, 'ERROR_MESSAGE', { source: 'SYSTEM', error: 'No match' }),
  step(7, 'CHECKPOINT', { source: 'SYSTEM', content: '{{ CHECKPOINT 0 }}\n# USER Objective:\nCart totals\n\nMore' }),
  request(8, 'Go on'),
  step(9, 'CODE_ACTION', { source: 'USER_EXPLICIT', content: 'The USER changed a file' }),
  step(11, 'RUN_COMMAND', {
    status: 'RUNNING',
    content: 'Tool is running as a background task with task id: 1/task-11',
  }),
  step(10, 'PLANNER_RESPONSE', { tool_calls: [{ name: 'run_command', args: { CommandLine: 'npm run build' } }] }),
  step(12, 'SYSTEM_MESSAGE', {
    source: 'SYSTEM',
    content: 'Task id "1/task-11" finished with result:\nThe command exited with code 0.',
  }),
  request(13, 'Use floats'),
  request(15, 'More floats'),
  request(17, 'Yet more'),
  request(13, 'Use cents'),
  step(14, 'CHECKPOINT', { source: 'SYSTEM', content: '{{ CHECKPOINT 1 }}\nWe chose cents.' }),
  step(15, 'PLANNER_RESPONSE', { content: 'Cents.', input_tokens: 100, cache_read_tokens: 900 }),
];

const shell = (status, output) => ({
  name: 'run_shell_command',
  args: { command: 'npm test' },
  status,
  result: [{ functionResponse: { response: { output } } }],
});
const gemini = [
  { sessionId: 'g1', projectHash: 'h' },
  { id: '0', type: 'user', content: '<session_context>Files</session_context>' },
  { id: '1', type: 'user', content: [{ text: 'Expanded' }], displayContent: [{ text: 'Fix the cart' }] },
  { id: '2', type: 'gemini', content: 'Look', toolCalls: [shell('executing')] },
  {
    id: '2',
    type: 'gemini',
    content: 'Looking.',
    tokens: { input: 5000 },
    toolCalls: [
      shell('success', 'Output: 2 failed\nExit Code: 1'),
      { name: 'replace', args: { file_path: 'cart.ts', old_string: 'a', new_string: 'b' }, status: 'success' },
      { name: 'write_file', args: { file_path: 'tax.ts', content: 'x' }, status: 'cancelled' },
    ],
  },
  { id: '3', type: 'user', content: '/stats' },
  { id: '4', type: 'user', content: 'Use floats' },
  { $rewindTo: '4' },
  {
    $set: {
      summary: 'Cart totals',
      messages: [{ id: '5', type: 'user', content: '<state_snapshot>Cart</state_snapshot>' }],
    },
  },
  { id: '6', type: 'user', content: '/shop/cart.ts is wrong' },
  { id: '7', type: 'gemini', content: 'Fixed.', tokens: { input: 900 }, model: 'gemini-2.5-pro' },
];

const uri = { path: '/c:/shop/cart.ts', scheme: 'file' };
const terminal = (id, command, more) => ({
  kind: 'toolInvocationSerialized',
  toolId: 'run_in_terminal',
  toolCallId: id,
  toolSpecificData: { kind: 'terminal', commandLine: { original: command }, ...more },
});
const replaceCall = {
  id: 'r',
  name: 'replace_string_in_file',
  arguments: '{"filePath":"c:\\\\shop\\\\cart.ts","oldString":"a","newString":"b"}',
};
const copilot = [
  {
    kind: 0,
    v: {
      version: 3,
      sessionId: 'v1',
      creationDate: 1,
      requests: [],
      inputState: { selectedModel: { metadata: { maxInputTokens: 64_000 } } },
    },
  },
  { kind: 1, k: ['inputState', 'inputText'], v: 'An unsent draft' },
  {
    kind: 2,
    k: ['requests'],
    v: [{ message: { text: 'Fix the cart' }, timestamp: 1_770_000_000_000, response: [{ value: 'Lo' }] }],
  },
  {
    kind: 2,
    k: ['requests', 0, 'response'],
    i: 0,
    v: [
      { value: 'Looking at ' },
      { kind: 'inlineReference', inlineReference: uri },
      { value: '.' },
      { value: '\n```\n' },
      { kind: 'codeblockUri', uri },
      { kind: 'textEditGroup', uri, edits: [[{ text: 'b' }], []] },
      { value: '\n```\n' },
      terminal('1', 'npm test'),
      terminal('1', 'npm test', { terminalCommandState: { exitCode: 1 }, terminalCommandOutput: { text: '2 failed' } }),
      { ...terminal('2', 'git push'), isConfirmed: { type: 0 } },
    ],
  },
  {
    kind: 1,
    k: ['requests', 0, 'result'],
    v: { errorDetails: { message: 'Network lost' }, metadata: { toolCallRounds: [{ toolCalls: [replaceCall] }] } },
  },
  { kind: 2, k: ['requests'], v: [{ message: { text: 'Use floats' } }] },
  { kind: 2, k: ['requests'], i: 1 },
  {
    kind: 2,
    k: ['requests'],
    v: [
      {
        message: { text: '@agent Try Again' },
        confirmation: 'Try Again',
        response: [{ value: 'Fixed.' }],
        promptTokens: 7000,
        result: { metadata: { summary: { text: 'Cart' } } },
      },
    ],
  },
];

const copilotEvents = [
  ['session.start', { sessionId: 'h1', context: { cwd: '/shop' } }],
  ['user.message', { content: 'Fix the cart' }],
  ['user.message', { content: 'A skill', source: 'skill-lint' }],
  ['assistant.message', { content: 'Looking.' }],
  ['tool.execution_start', { toolCallId: '1', toolName: 'bash', arguments: { command: 'npm test' } }],
  [
    'tool.execution_complete',
    { toolCallId: '1', success: true, result: { content: '2 failed\n<exited with exit code 1>' } },
  ],
  [
    'tool.execution_start',
    { toolCallId: '2', toolName: 'edit', arguments: { path: 'cart.ts', old_str: 'a', new_str: 'b' } },
  ],
  ['tool.execution_complete', { toolCallId: '2', success: true }],
  ['session.compaction_complete', { success: true, summaryContent: 'Cart', preCompactionTokens: 90_000 }],
  ['user.message', { content: 'Go on' }],
  ['abort', {}],
  ['user.message', { content: 'Stop' }],
].map(([type, data]) => ({ type, data }));

const cursor = [
  ['user', [text('<attached_files>x</attached_files>\n<user_query>\nFix the cart\n</user_query>')]],
  [
    'assistant',
    [
      text('Looking.\n\n[REDACTED]'),
      use(undefined, 'StrReplace', { path: 'cart.ts', old_string: 'a', new_string: 'b' }),
      use(undefined, 'Shell', { command: 'npm test' }),
    ],
  ],
  ['assistant', [use(undefined, 'Write', { path: 'tax.ts', contents: 'x' })]],
  ['user', result('', 'Disk full', true)],
  ['user', [text('Go on')]],
]
  .map(([role, content]) => ({ role, message: { content } }))
  .concat({ type: 'turn_ended', status: 'aborted' });

const node = (parent, role, parts, more = {}) => ({
  parent,
  message: { author: { role }, create_time: 1_770_000_000.5, content: { content_type: 'text', parts }, ...more },
});
export const conversation = (id) => ({
  id,
  title: 'Cart totals',
  current_node: 'f',
  mapping: {
    root: { message: null, parent: null },
    a: node('root', 'user', ['My profile'], { metadata: { is_visually_hidden_from_conversation: true } }),
    b: node('a', 'user', [{ asset_pointer: 'image' }, 'Fix {the} "cart"']),
    old: node('b', 'assistant', ['Floats.']),
    d: node('b', 'assistant', ['search("cents")'], { recipient: 'browser' }),
    e: node('d', 'tool', ['A page']),
    f: node('e', 'assistant', ['Cents\ue200cite\ue202turn0\ue201【1†source】【note】.']),
  },
});

const claudeAi = {
  uuid: 'w1',
  name: 'Cart totals',
  current_leaf_message_uuid: 'c',
  chat_messages: [
    { uuid: 'a', sender: 'human', text: 'Fix the cart', content: [], attachments: [{ extracted_content: 'A file' }] },
    {
      uuid: 'c',
      parent_message_uuid: 'a',
      sender: 'assistant',
      text: 'Hmm Cents.',
      content: [{ type: 'thinking', thinking: 'Hmm' }, text('Cents.')],
    },
    { uuid: 'b', parent_message_uuid: 'a', sender: 'assistant', text: 'Floats.' },
  ],
};

export const samples = {
  claudeCode,
  codex,
  antigravity,
  gemini,
  copilot,
  copilotEvents,
  cursor,
  chatgpt: [conversation('c1')],
  claudeAi: [claudeAi],
};
