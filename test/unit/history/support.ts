import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { onTestFinished, vi } from 'vitest';
import { catalog } from '../../../extension/operations/catalog.js';
import { perform } from '../../../extension/operations/perform.js';
import { rawTranscript } from '../../../extension/store/history/raw.js';
import { listSessions, loadSession } from '../../../extension/store/history/sessions.js';
import { openProject } from '../../../extension/store/project/project.js';
import { sandbox } from '../../support/sandbox.js';

/** A sandbox whose operations run in this process. */
export function history() {
  const box = sandbox();
  vi.stubEnv('HOME', box.home);
  vi.stubEnv('USERPROFILE', box.home);
  onTestFinished(() => void vi.unstubAllEnvs());
  const project = () => openProject(box.root);
  const op = async (name, input = {}, caller = {}) =>
    perform(await catalog[name].load(), input, { surface: 'cli', cwd: box.root, dir: box.root, ...caller });
  let clock = Date.now() / 1000 - 100_000;
  /** Saves a transcript outside the project, later than the one before. */
  const save = (name, content) => {
    const path = box.write(join(box.base, 'chats', name), content);
    utimesSync(path, ++clock, clock);
    return path;
  };
  const logs = join(box.home, '.claude', 'projects', box.root.replace(/[^a-zA-Z0-9]/g, '-'));
  return {
    ...box,
    project,
    op,
    save,
    add: (name, content, more = {}) => op('importTranscripts', { paths: [save(name, content)], ...more }),
    sessions: () => listSessions(project()),
    texts: (id = listSessions(project())[0].id) => loadSession(project(), id).turns.map(({ text }) => text),
    raw: (id = listSessions(project())[0].id) => {
      const raw = rawTranscript(project(), id);
      return raw && Buffer.concat([...raw.pieces()]).toString();
    },
    /** Where Claude Code would keep this project's log of that name. */
    claudePath(name) {
      mkdirSync(logs, { recursive: true });
      return join(logs, name);
    },
  };
}

/** Exchanges `from` to `to`, each with its own prompt and a reply of ordinary length. */
export function talk(from, to, topic = 'checkout') {
  return Array.from({ length: to - from + 1 }, (_, at) => [
    { user: `Look at step ${from + at} of the ${topic} flow.` },
    {
      agent: `Step ${from + at} of the ${topic} flow now rounds each line before it adds the tax, and its test passes.`,
    },
  ]).flat();
}

export const said = (steps) => steps.map((step) => step.user ?? step.agent);

export function filesUnder(folder) {
  return readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());
}

export const bytesUnder = (folder) => filesUnder(folder).reduce((sum, path) => sum + statSync(path).size, 0);

/** The files whose name or bytes hold `word`, compressed or not. */
export function filesHolding(word, ...folders) {
  return folders.flatMap(filesUnder).filter((path) => {
    const bytes = readFileSync(path);
    const plain = [Buffer.from(path), bytes];
    if (path.endsWith('.br')) plain.push(brotliDecompressSync(bytes));
    for (let at = 0; path.endsWith('.frames') && at < bytes.length; at += 4 + bytes.readUInt32BE(at)) {
      plain.push(brotliDecompressSync(bytes.subarray(at + 4, at + 4 + bytes.readUInt32BE(at))));
    }
    return plain.some((each) => each.toString('latin1').toLowerCase().includes(word.toLowerCase()));
  });
}

/** A ChatGPT export with one conversation for each `{ id, title, steps }`. */
export function webExport(conversations) {
  return JSON.stringify(
    conversations.map(({ id, title, steps }, order) => {
      const start = 1_770_000_000 + order * 1000;
      const nodes = steps.map((step, at) => ({
        id: `${id}-${at}`,
        parent: at ? `${id}-${at - 1}` : null,
        children: at + 1 < steps.length ? [`${id}-${at + 1}`] : [],
        message: {
          id: `${id}-${at}`,
          author: { role: step.user ? 'user' : 'assistant' },
          create_time: start + at,
          recipient: 'all',
          content: { content_type: 'text', parts: [step.user ?? step.agent] },
        },
      }));
      const mapping = Object.fromEntries(nodes.map((node) => [node.id, node]));
      return { title, create_time: start, mapping, current_node: nodes.at(-1).id, conversation_id: id, id };
    }),
  );
}
