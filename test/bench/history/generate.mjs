// A history shaped like public Claude Code and Codex logs. There a turn takes about 50 KB; over half of the bytes are
// tool results and 2% are prose; and each megabyte has about 65 commands, one in 13 of them failing, and 40 edits.
import { appendFileSync, mkdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { createWriter } from './words.mjs';

const MEAN_SESSION_BYTES = 1_200_000;
const YEAR_MS = 365 * 86_400_000;
const START_MS = Date.UTC(2025, 0, 1);

/** One prompt and all that the agent did about it. */
function exchange(writer) {
  const { prose, code, size, random, path, word, between } = writer;
  const act = () => {
    const kind = random();
    if (kind < 0.3) return { read: path(), output: code(size(7000)) };
    if (kind < 0.58) return { edit: path(), from: code(size(250)), to: code(size(700)) };
    const command = `npm run ${word()} -- ${path()} 2>&1 | grep -n "${prose(size(30)).slice(0, 150).replaceAll('`', '')}"`;
    return { command, failed: random() < 1 / 13, output: code(size(1800)) };
  };
  const steps = Array.from({ length: between(2, 27) }, () => [
    ...(random() < 0.35 ? [{ say: prose(size(110)) }] : []),
    act(),
  ]);
  return [{ prompt: prose(size(200)) }, ...steps.flat(), { say: prose(size(650)) }];
}

function claudeLines(writer, session) {
  const { id, cwd } = session;
  const record = (type, content, more) => {
    const n = session.records++;
    const usage = { input_tokens: 9, cache_read_input_tokens: 20_000 + ((n * 400) % 150_000), output_tokens: 200 };
    const reply = type === 'assistant' && { id: `msg_${id}_${n}`, model: 'claude-sonnet-4-5', usage };
    const chain = { parentUuid: n ? `${id}-${n - 1}` : null, isSidechain: false, uuid: `${id}-${n}`, sessionId: id };
    const place = { cwd, version: '2.1.0', gitBranch: 'main', timestamp: session.tick() };
    return { ...chain, type, message: { role: type, content, ...reply }, ...place, ...more };
  };
  const tool = (name, input, output, failed) => {
    const call = `toolu_${session.records}`;
    const thinking = { type: 'thinking', thinking: writer.prose(300), signature: writer.opaque(writer.size(1400)) };
    return [
      ...(writer.random() < 0.55 ? [record('assistant', [thinking])] : []),
      record('assistant', [{ type: 'tool_use', id: call, name, input }]),
      record('user', [{ type: 'tool_result', tool_use_id: call, content: output, is_error: failed }], {
        toolUseResult: { stdout: name === 'Bash' ? output : '' },
      }),
    ];
  };
  return exchange(writer).flatMap((step) => {
    if (step.prompt) return [record('user', step.prompt)];
    if (step.say) return [record('assistant', [{ type: 'text', text: step.say }])];
    if (step.read) return tool('Read', { file_path: `${cwd}/${step.read}` }, step.output);
    if (step.edit)
      return tool('Edit', { file_path: `${cwd}/${step.edit}`, old_string: step.from, new_string: step.to }, 'Updated.');
    return tool('Bash', { command: step.command }, (step.failed ? 'Exit code 1\n' : '') + step.output, step.failed);
  });
}

function codexLines(writer, session) {
  const record = (type, payload) => ({ timestamp: session.tick(), type, payload });
  const message = (role, kind, text) => [
    record('response_item', { type: 'message', role, content: [{ type: kind, text }] }),
    record('event_msg', { type: role === 'user' ? 'user_message' : 'agent_message', message: text }),
  ];
  const call = (type, request, output) => {
    const call_id = `call_${session.records++}`;
    const usage = { input_tokens: 20_000 + ((session.records * 900) % 200_000), output_tokens: 200 };
    const last_token_usage = { ...usage, total_tokens: usage.input_tokens + 200 };
    return [
      record('response_item', { type: 'reasoning', summary: [], encrypted_content: writer.opaque(writer.size(1500)) }),
      record('response_item', { type, ...request, call_id }),
      record('response_item', { type: `${type}_output`, call_id, output }),
      record('event_msg', { type: 'token_count', info: { last_token_usage, model_context_window: 258_400 } }),
    ];
  };
  const run = (cmd, code, output) =>
    call(
      'function_call',
      { name: 'exec_command', arguments: JSON.stringify({ cmd }) },
      `Process exited with code ${code}\nOutput:\n${output}`,
    );
  const meta = { id: session.id, cwd: session.cwd, originator: 'codex_cli_rs', cli_version: '0.120.0', source: 'cli' };
  return [
    ...(session.records ? [] : [record('session_meta', meta)]),
    record('turn_context', { cwd: session.cwd, model: 'gpt-5', user_instructions: writer.prose(3000) }),
    ...exchange(writer).flatMap((step) => {
      if (step.prompt) return message('user', 'input_text', step.prompt);
      if (step.say) return message('assistant', 'output_text', step.say);
      if (step.read)
        return call(
          'function_call',
          { name: 'read_file', arguments: JSON.stringify({ path: step.read }) },
          step.output,
        );
      if (step.command) return run(step.command, Number(step.failed), step.output);
      const hunk = `${step.from.replace(/^/gm, '-')}\n${step.to.replace(/^/gm, '+')}`;
      const input = `*** Begin Patch\n*** Update File: ${step.edit}\n@@\n${hunk}\n*** End Patch\n`;
      return call(
        'custom_tool_call',
        { name: 'apply_patch', input },
        `Success. Updated the following files:\nM ${step.edit}\n`,
      );
    }),
  ];
}

/** A log that `grow` adds one exchange to. */
export function createLog(writer, { path, id, cwd, startMs = START_MS, host = 'claude' }) {
  let nowMs = startMs;
  const session = { id, cwd, records: 0, tick: () => new Date((nowMs += 2000)).toISOString() };
  const log = {
    bytes: 0,
    grow() {
      const text = (host === 'claude' ? claudeLines : codexLines)(writer, session)
        .map((line) => `${JSON.stringify(line)}\n`)
        .join('');
      appendFileSync(path, text);
      log.bytes += Buffer.byteLength(text);
    },
    growTo(bytes) {
      do log.grow();
      while (log.bytes < bytes);
      utimesSync(path, nowMs / 1000, nowMs / 1000);
    },
  };
  return log;
}

/** Writes a year of sessions into `folder`, and returns queries that a user might ask of them. */
export function generateHistory(folder, bytes, cwd) {
  mkdirSync(folder, { recursive: true });
  const writer = createWriter(1);
  let written = 0;
  let files = 0;
  for (; written < bytes; files++) {
    const id = `${files.toString(16).padStart(8, '0')}-5b1e-4c3a-9d27-0a1b2c3d4e5f`;
    const startMs = START_MS + (YEAR_MS * written) / bytes;
    const log = createLog(writer, {
      path: join(folder, `${id}.jsonl`),
      id,
      cwd,
      startMs,
      host: files % 3 === 2 ? 'codex' : 'claude',
    });
    log.growTo(Math.min(writer.size(MEAN_SESSION_BYTES), bytes - written));
    written += log.bytes;
  }
  const asker = createWriter(1);
  const phrase = (count) => Array.from({ length: count }, asker.word).join(' ');
  const kinds = [
    asker.word,
    asker.identifier,
    asker.path,
    () => phrase(3),
    () => `"${phrase(2)}"`,
    () => `why did we ${phrase(6)}`,
  ];
  return { files, bytes: written, queries: Array.from({ length: 60 }, (_, at) => kinds[at % kinds.length]()) };
}

/** An Antigravity export of about `bytes`. Each seed gives another chat. */
export function generateExport(seed, bytes) {
  const writer = createWriter(seed);
  let text = '# Chat Conversation\n\nNote: _This is purely the output of the chat conversation._\n\n';
  while (text.length < bytes) {
    for (const step of exchange(writer)) {
      if (step.prompt) text += `### User Input\n\n${step.prompt}\n\n`;
      if (step.say) text += `### Planner Response\n\n${step.say}\n\n${writer.prose(writer.size(600))}\n\n`;
      if (step.read) text += `*Viewed [file](file:///work/shop/${step.read}) *\n\n`;
      if (step.edit) text += '*Edited relevant file*\n\n';
      if (step.command) text += `*User accepted the command \`${step.command.replace(/\s+/g, ' ')}\`*\n\n`;
    }
  }
  return text;
}
