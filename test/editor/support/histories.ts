// Agent logs for journeys, in the places where their hosts keep them.
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { claudeLog, compactBoundary } from '../../support/chats.js';

export const claudeLogPath = (box, id, root = box.root) =>
  join(box.home, '.claude/projects', root.replace(/[^a-zA-Z0-9]/g, '-'), `${id}.jsonl`);

export const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();

/** A log whose context grows with each reply, and is compacted before prompt number `compactAt`. */
export function fillingLog(steps, { compactAt, perReply = 2600, ...options }) {
  let [prompts, tokens] = [0, 14_000];
  const entries = claudeLog(steps, options)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const grown = entries.flatMap((entry) => {
    if (entry.message.usage) entry.message.usage.input_tokens = tokens += perReply;
    if (typeof entry.message.content !== 'string' || ++prompts !== compactAt) return entry;
    const boundary = compactBoundary(entry, { trigger: 'auto', preTokens: tokens });
    tokens = 18_000;
    return [boundary, { ...entry, parentUuid: boundary.uuid }];
  });
  return grown.map((entry) => `${JSON.stringify(entry)}\n`).join('');
}

const VERBS = ['Fix', 'Speed up', 'Test', 'Simplify', 'Document', 'Add logging to', 'Find the memory leak in'];
const PARTS = ['the cart page', 'invoice export', 'the login form', 'order search', 'image uploads', 'the tax tables'];

/** A folder of short logs, one for each eight hours before now. */
export function manySessions(box, count, folder = join(box.base, 'logs')) {
  for (let n = 1; n <= count; n++) {
    const part = PARTS[n % PARTS.length];
    const steps = [
      { user: `${VERBS[n % VERBS.length]} ${part} (ticket ${n})` },
      { agent: `I looked at ${part} and its retry timeout.` },
    ];
    const start = minutesAgo(n * 480);
    const file = box.write(join(folder, `${n}.jsonl`), claudeLog(steps, { id: `s${n}`, cwd: box.root, start }));
    utimesSync(file, new Date(start), new Date(start));
  }
  return folder;
}

/** A ChatGPT export's conversations.json. */
export function webExport(titles) {
  const node = (id, parent, role, text) => ({
    id,
    parent,
    children: [],
    message: { id, author: { role }, create_time: 1_770_000_000, content: { content_type: 'text', parts: [text] } },
  });
  return JSON.stringify(
    titles.map((title, n) => ({
      title,
      conversation_id: `web-${n}`,
      create_time: 1_770_000_000,
      current_node: 'b',
      mapping: {
        a: node('a', null, 'user', `Tell me about ${title}.`),
        b: node('b', 'a', 'assistant', `${title}, in short.`),
      },
    })),
  );
}
