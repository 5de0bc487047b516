// Usage: mock-model.mjs REQUESTS-FILE PROGRAM ARGS… Runs an agent host against a stand-in for its API on loopback.
// The stand-in asks for one failing command, then answers. Each request's body is appended to the file.
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const [requests, program, ...args] = process.argv.slice(2);
const COMMAND = 'ls no-such-folder';
const ANSWER = 'That folder is missing.';
const TOKENS = 31_200;

function anthropic(body) {
  const asks = body.includes('"name":"Bash"') && !body.includes('"tool_result"');
  const block = asks ? { type: 'tool_use', id: 'toolu_1', name: 'Bash', input: {} } : { type: 'text', text: '' };
  const delta = asks
    ? { type: 'input_json_delta', partial_json: JSON.stringify({ command: COMMAND }) }
    : { type: 'text_delta', text: ANSWER };
  const usage = { input_tokens: 200, cache_read_input_tokens: TOKENS - 200, output_tokens: 5 };
  const message = { id: asks ? 'msg_1' : 'msg_2', role: 'assistant', model: 'claude-mock', content: [], usage };
  return [
    { type: 'message_start', message },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: asks ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ];
}

function google(body) {
  const part = body.includes('"functionResponse"')
    ? { text: ANSWER }
    : { functionCall: { name: 'run_shell_command', args: { command: COMMAND } } };
  const candidates = [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }];
  return [{ candidates, usageMetadata: { promptTokenCount: TOKENS } }];
}

function openai(body) {
  const inCodeMode = /"type":"custom","name":"exec"/.test(body);
  const call = inCodeMode
    ? { type: 'custom_tool_call', name: 'exec', input: `text(await tools.exec_command({cmd:"${COMMAND}"}))` }
    : { type: 'function_call', name: 'exec_command', arguments: JSON.stringify({ cmd: COMMAND }) };
  const item = /"type":"\w+_call_output"/.test(body)
    ? { type: 'message', id: 'msg_1', role: 'assistant', content: [{ type: 'output_text', text: ANSWER }] }
    : { ...call, call_id: 'call_1' };
  const usage = { input_tokens: TOKENS - 5, output_tokens: 5, total_tokens: TOKENS };
  return [
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id: 'resp_1', usage } },
  ];
}

const server = createServer(async (request, response) => {
  const body = await text(request);
  appendFileSync(requests, `${body}\n`);
  const vendor = request.url.includes('/responses') ? openai : request.url.includes('/models/') ? google : anthropic;
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const event of vendor(body))
    response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
  response.end();
}).listen(0, '127.0.0.1', () => {
  const url = `http://127.0.0.1:${server.address().port}`;
  const api = {
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: 'none',
    GOOGLE_GEMINI_BASE_URL: url,
    GEMINI_API_KEY: 'none',
  };
  const host = spawn(
    program,
    args.map((word) => word.replace('MOCK_URL', url)),
    { env: { ...process.env, ...api }, stdio: ['ignore', 'inherit', 'inherit'] },
  );
  host.on('exit', (code) => process.exit(code ?? 1));
});
