// Small transcripts for tests, built from a list of steps.

/**
 * A Claude Code log. Steps: `{ user }`, `{ agent }`, `{ run, fails?, output? }`, `{ edit, from?, to }`.
 * A longer list with the same start gives a log that begins with the shorter one's bytes.
 */
export function claudeLog(
  steps,
  { id = 'session-1', cwd = '/work/shop', start = '2026-03-02T09:00:00Z', tokens = 12_000 } = {},
) {
  const lines = [];
  const add = (type, content) => {
    const n = lines.length;
    const reply = {
      id: `msg_${id}_${n}`,
      model: 'claude-sonnet-4-5',
      usage: { input_tokens: tokens, output_tokens: 9 },
    };
    lines.push({
      type,
      uuid: `${id}-${n}`,
      parentUuid: n ? `${id}-${n - 1}` : null,
      sessionId: id,
      timestamp: new Date(Date.parse(start) + n * 1000).toISOString(),
      cwd,
      gitBranch: 'main',
      version: '2.1.0',
      isSidechain: false,
      message: { role: type, content, ...(type === 'assistant' ? reply : {}) },
    });
  };
  const tool = (name, input, content, failed = false) => {
    const call = `toolu_${lines.length}`;
    add('assistant', [{ type: 'tool_use', id: call, name, input }]);
    add('user', [{ type: 'tool_result', tool_use_id: call, content, is_error: failed }]);
  };
  for (const step of steps) {
    if (step.user) add('user', step.user);
    if (step.agent) add('assistant', [{ type: 'text', text: step.agent }]);
    if (step.run)
      tool('Bash', { command: step.run }, `${step.fails ? 'Exit code 1\n' : ''}${step.output ?? ''}`, !!step.fails);
    if (step.edit && step.from)
      tool('Edit', { file_path: `${cwd}/${step.edit}`, old_string: step.from, new_string: step.to }, 'Updated.');
    else if (step.edit) tool('Write', { file_path: `${cwd}/${step.edit}`, content: step.to }, 'Created.');
  }
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}

/** An Antigravity export. Steps: `{ user }`, `{ agent }`, `{ run }`, `{ view }` (an absolute path), `{ edit: true }`. */
export function antigravityExport(steps) {
  const blocks = steps.flatMap((step) => [
    ...(step.user ? ['### User Input', step.user] : []),
    ...(step.agent ? ['### Planner Response', step.agent] : []),
    ...(step.view ? [`*Viewed [${step.view.split('/').at(-1)}](file://${encodeURI(step.view)}) *`] : []),
    ...(step.edit ? ['*Edited relevant file*'] : []),
    ...(step.run ? [`*User accepted the command \`${step.run}\`*`] : []),
  ]);
  return `${['# Chat Conversation', 'Note: _This is purely the output of the chat conversation._', ...blocks].join('\n\n')}\n`;
}

/** The record by which Claude Code marks a compaction just before `entry`. */
export function compactBoundary({ message: _message, ...entry }, compactMetadata) {
  return {
    ...entry,
    type: 'system',
    subtype: 'compact_boundary',
    uuid: `${entry.uuid}-boundary`,
    parentUuid: null,
    logicalParentUuid: entry.parentUuid,
    compactMetadata,
  };
}
