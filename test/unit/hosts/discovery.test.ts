import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, vi } from 'vitest';
import { editorUserFolders } from '../../../extension/hosts/copilot.js';
import { discoverTranscripts } from '../../../extension/hosts/discover.js';
import { belongs } from '../../../extension/hosts/discovery/scope.js';
import { hosts } from '../../../extension/hosts/hosts.js';
import { openProject } from '../../../extension/store/project/project.js';
import { claudeLog } from '../../support/chats.js';
import { sandbox } from '../../support/sandbox.js';

/** A project named `my-shop`, beside a look-alike at `my/shop` whose slug is the same. */
function machine() {
  const box = sandbox({ name: 'my-shop' });
  vi.stubEnv('HOME', box.home);
  return {
    ...box,
    other: join(box.base, 'my', 'shop'),
    put: (path, content) => box.write(join(box.home, path), content),
    found: () =>
      discoverTranscripts(openProject(box.root))
        .map(({ path }) => path)
        .sort(),
  };
}
const slug = (path) => path.replace(/[^a-z0-9]/gi, '-');
const jsonl = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
const chat = (cwd) => claudeLog([{ user: 'Hello' }], { cwd });

/** A zstd frame that holds `text` in one uncompressed block. */
function zstd(text) {
  const body = Buffer.from(text);
  const block = Buffer.alloc(3);
  block.writeUIntLE((body.length << 3) | 1, 0, 3);
  return Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x38]), block, body]);
}

describe('discovery', () => {
  it("finds Claude Code's logs by their working directory, in subfolders and worktrees too", () => {
    const box = machine();
    box.git('commit', '--allow-empty', '-m', 'first');
    box.git('worktree', 'add', '../side');
    mkdirSync(join(box.root, 'vendor/lib/.git'), { recursive: true });
    const log = (cwd, name) => box.put(`.claude/projects/${slug(cwd)}/${name}`, chat(cwd));
    const ours = [
      log(box.root, 'a.jsonl'),
      log(join(box.root, 'web'), 'b.jsonl'),
      log(join(box.base, 'side'), 'c.jsonl'),
    ];
    ours.push(log(box.root, 'a/subagents/agent-1.jsonl'));
    for (const cwd of [box.other, `${box.root}-old`, join(box.root, 'vendor/lib')]) log(cwd, 'other.jsonl');
    expect(box.found()).toEqual(ours.sort());
    const subagents = discoverTranscripts(openProject(box.root)).filter(({ subagent }) => subagent);
    expect(subagents.map(({ path }) => basename(path))).toEqual(['agent-1.jsonl']);
  });

  it("finds Codex's logs, compressed and archived too", () => {
    const box = machine();
    const rollout = (cwd) => jsonl({ type: 'session_meta', payload: { id: 'x', cwd } });
    const ours = [
      box.put('.codex/sessions/2026/03/02/rollout-a.jsonl', rollout(box.root)),
      box.put('.codex/sessions/2026/03/01/rollout-b.jsonl.zst', zstd(rollout(box.root))),
      box.put('.codex/archived_sessions/rollout-c.jsonl', rollout(box.root)),
    ];
    box.put('.codex/sessions/2026/03/02/rollout-d.jsonl', rollout(box.other));
    box.put('.codex/sessions/2026/03/02/rollout-e.jsonl.zst', 'not zstd');
    expect(box.found()).toEqual(ours.sort());
  });

  it("finds Gemini CLI's chats by hash, registry or marker", () => {
    const box = machine();
    box.put('.gemini/projects.json', JSON.stringify({ projects: { [box.root]: 'shop', [box.other]: 'shop-1' } }));
    box.put('.gemini/tmp/marked/.project_root', box.root);
    const hash = createHash('sha256').update(box.root).digest('hex');
    const ours = [hash, 'shop', 'marked'].map((id) => box.put(`.gemini/tmp/${id}/chats/session-1.jsonl`, '{}'));
    box.put('.gemini/tmp/shop-1/chats/session-1.json', '{}');
    expect(box.found()).toEqual(ours.sort());
  });

  it("finds Copilot's chats by the folder that each workspace names", () => {
    const box = machine();
    const [ours] = [box.root, box.other].map((folder, at) => {
      const storage = `.config/Code/User/workspaceStorage/w${at}`;
      box.put(`${storage}/workspace.json`, JSON.stringify({ folder: pathToFileURL(folder).href }));
      return box.put(`${storage}/chatSessions/a.jsonl`, '{}');
    });
    expect(box.found()).toEqual([ours]);
  });

  it("finds Cursor's transcripts, and leaves out a look-alike's", () => {
    const box = machine();
    const [ours] = [box.root, box.other].map((folder, at) => {
      const use = { type: 'tool_use', name: 'Read', input: { path: `${folder}/a.ts` } };
      const path = `.cursor/projects/${slug(folder).slice(1)}/agent-transcripts/c${at}/c${at}.jsonl`;
      return box.put(path, jsonl({ role: 'assistant', message: { content: [use] } }));
    });
    expect(box.found()).toEqual([ours]);
  });

  it("finds Antigravity's logs by their tool paths, and takes the one that covers the chat", () => {
    const box = machine();
    const steps = (count, Cwd) =>
      jsonl(...Array.from({ length: count }, (_, step_index) => ({ step_index, tool_calls: [{ args: { Cwd } }] })));
    const log = (id, name, text) =>
      box.put(`.gemini/antigravity-ide/brain/${id}/.system_generated/logs/${name}.jsonl`, text);
    const encodedTwice = JSON.stringify(box.root);
    const ours = [
      log('whole', 'transcript_full', steps(9, box.root)),
      log('partial', 'transcript', steps(9, encodedTwice)),
      log('empty', 'transcript_full', steps(1, box.root)),
    ];
    log('whole', 'transcript', steps(9, encodedTwice));
    log('partial', 'transcript_full', steps(2, box.root));
    log('empty', 'transcript', '');
    log('foreign', 'transcript_full', steps(9, box.other));
    expect(box.found()).toEqual(ours.sort());
  });

  it("finds SpecStory's and aider's files in the project", () => {
    const box = machine();
    box.write('.specstory/history/.what-is-this.md', 'x');
    const ours = [box.write('.aider.chat.history.md', 'x'), box.write('.specstory/history/2026-03-02-fix.md', 'x')];
    expect(box.found()).toEqual(ours);
  });
});

describe('path rules', () => {
  const windows = { platform: 'win32', home: 'C:\\Users\\u', env: {}, roots: ['C:\\Code\\My Shop'] };
  const mac = { platform: 'darwin', home: '/Users/u', env: {}, roots: ['/Users/u/Café'] };

  it.each([
    [windows, 'c:\\code\\my shop\\src', true],
    [windows, 'file:///c%3A/Code/My%20Shop', true],
    [windows, '\\\\?\\C:\\Code\\My Shop', true],
    [windows, 'C:\\Code\\My Shop 2', false],
    [windows, 'D:\\Code\\My Shop', false],
    [windows, 'C:\\Code\\My Shop\\..\\Other', false],
    [mac, '/users/u/Cafe\u0301/src', true],
    [{ ...mac, platform: 'linux' }, '/users/u/Café', false],
    [{ ...mac, roots: ['/Users/u'] }, '/Users/u/Café', false],
  ])('case %#: %o and %s', (scope, path, expected) => {
    expect(belongs(scope, path)).toBe(expected);
  });

  it("names each platform's stores", () => {
    expect(hosts['claude-code'].logFolders(windows)).toEqual(['C:\\Users\\u\\.claude\\projects\\C--Code-My-Shop']);
    expect(hosts.codex.logFolders({ ...windows, env: { CODEX_HOME: 'D:\\codex' } })[0]).toBe('D:\\codex\\sessions');
    expect(editorUserFolders(windows)[0]).toBe('C:\\Users\\u\\AppData\\Roaming\\Code\\User');
    expect(editorUserFolders(mac)[0]).toBe('/Users/u/Library/Application Support/Code/User');
  });
});
