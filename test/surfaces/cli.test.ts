import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { describe, expect, it } from 'vitest';
import { fieldsOf } from '../../extension/cli/fields.js';
import { listings } from '../../extension/operations/catalog.js';
import { antigravityExport } from '../support/chats.js';
import { BATON, sandbox } from '../support/sandbox.js';

describe('the command line', () => {
  it('exits 2 for an unknown command or flag, and 1 for a bad value', () => {
    const box = sandbox();
    expect(box.run(['serach', 'x'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Did you mean search?'),
    });
    expect(box.run(['search', 'x', '--colour']).status).toBe(2);
    expect(box.refused('search', 'x', '--limit', 'many')).toMatchObject({ status: 'refused', reason: 'invalid_input' });
    expect(box.refused('resume', '--dir', 'nowhere').reason).toBe('no_project');
  });

  it('takes --dir and --json before the command too', () => {
    const box = sandbox();
    const { stdout } = box.run(['--dir', box.root, '--json', 'note', 'Half way.'], { cwd: box.home });
    expect(JSON.parse(stdout).receipt).toMatch(/^✓ Baton · /);
    expect(box.exists('continuity/records')).toBe(true);
  });

  it('loses no word: a list takes those after its flag, and text without its quotes is a usage error', () => {
    const box = sandbox();
    box.baton('checkpoint', 'shop', '--task', 'Login', '--verified', 'lint', 'types', '--verified', 'tests');
    expect(box.baton('resume').text).toMatch(/lint[^]*types[^]*tests/);
    expect(box.run(['note', 'half', 'done']).status).toBe(2);
    expect(box.run(['note', 'half done', 'more to come']).status).toBe(2);
    expect(box.run(['note', 'project', 'done']).status).toBe(0);
  });

  it('keeps to a budget too small for anything', () => {
    const box = sandbox();
    box.baton('note', 'Half way.');
    expect(box.baton('resume', '--budget', '10')).toMatchObject({ text: '', tokens: 0 });
  });

  it('gives each command an example, and each field a description', async () => {
    for (const { command, tool, load } of Object.values(listings).filter(({ command, tool }) => command || tool)) {
      const operation = await load();
      if (command) expect(operation.commandLine?.examples.join('\n'), command).toMatch(new RegExp(`^${command}`, 'm'));
      expect(
        fieldsOf(operation).filter(({ description }) => !description),
        command ?? tool,
      ).toEqual([]);
    }
    expect(sandbox().run(['reincarnate', '--help']).stdout).toMatch(/--budget <n>[^]*Examples:\n {2}baton reincarnate/);
  });

  it("prints no colour into a pipe, and none of a transcript's control codes", () => {
    const box = sandbox();
    box.baton(
      'import',
      box.write(
        '../chat.md',
        antigravityExport([{ user: 'Paint \x1b]0;owned\x07\x1b[31mthe fence' }, { agent: 'Done.' }]),
      ),
    );
    const { stdout } = box.run(['search', 'fence']);
    expect(stdout).toContain('the fence');
    expect([...stdout].filter((character) => character < ' ' && character !== '\n')).toEqual([]);
  });

  it('exits quietly when its reader has gone', async () => {
    const child = sandbox().start(['config', 'prompt']);
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect([stderr, status]).toEqual(['', 0]);
  });
});

describe('the MCP server', () => {
  it("returns a command's text and JSON, and a refusal as a value", async () => {
    const box = sandbox();
    box.baton('note', 'Half way.');
    const client = await box.mcp();
    const answer = await client.callTool({ name: 'resume', arguments: {} });
    expect(answer.structuredContent).toEqual(box.baton('resume'));
    expect(`${answer.content[0].text}\n`).toBe(box.run(['resume']).stdout);
    expect(await client.callTool({ name: 'resume', arguments: { budget: 'all' } })).toMatchObject({
      isError: true,
      structuredContent: { status: 'refused', reason: 'invalid_input' },
    });
  });

  it('works in the project that its client has open', async () => {
    const box = sandbox();
    const client = new Client({ name: 'test-agent', version: '1' }, { capabilities: { roots: {} } });
    client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: [{ uri: pathToFileURL(box.root).href }] }));
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args: [BATON, 'mcp'], cwd: box.home, env: box.env }),
    );
    await client.callTool({ name: 'note_progress', arguments: { text: 'Half way.' } });
    await client.close();
    expect(box.exists('continuity/records')).toBe(true);
  });

  it('exits when its standard input closes', async () => {
    const child = sandbox().start(['mcp']);
    child.stdin.end();
    expect((await once(child, 'exit'))[0]).toBe(0);
  });
});
