// A chat with two finished threads and a live one, and what a compaction does to its log.
import { claudeLog, compactBoundary } from '../../support/chats.js';

const lintOutput = 'src/cart.ts: warning: unused variable\n'.repeat(80);

export const STEPS = [
  { user: 'Write a migration guide for the invoice exporter. Never touch the orders table.' },
  {
    agent: 'Writing the invoice exporter guide.',
    edit: 'docs/invoices.md',
    to: '# Invoice exporter\n\nHow to migrate.\n'.repeat(40),
  },
  { run: 'git commit -m "Document the invoice exporter"', output: '[main 1a2b3c4] Document the invoice exporter' },
  { agent: 'The migration guide for the invoice exporter is committed.' },
  { user: 'Replace the avatar thumbnails with lazy loaded pictures in the gallery.' },
  { agent: 'Changing the gallery avatars.', edit: 'src/gallery.ts', to: 'export const lazy = true;\n'.repeat(60) },
  { run: 'npm run lint', output: lintOutput },
  { run: 'npm run lint', output: lintOutput },
  { run: 'git commit -m "Load gallery avatars lazily"', output: '[main 5d6e7f8] Load gallery avatars lazily' },
  { agent: 'Gallery avatars now load lazily.' },
  { user: 'Refunds are charged twice when the payment webhook retries, see PAY-482.' },
  { agent: 'Reading the webhook handler.', edit: 'src/refunds.ts', to: 'export const seen = new Set();\n'.repeat(90) },
  {
    agent:
      'The double refund began with commit 9fceb02, which dropped the retry guard. The webhook check belongs at refunds.ts:88, before `chargeCard` is called. Do you want me to add the guard there?',
  },
];

export const FILES = ['docs/invoices.md', 'src/gallery.ts', 'src/refunds.ts'];

/** Holds one anchor of the live thread, and loses the others and the user's rule. */
export const LOSSY_SUMMARY = 'Refunds are charged twice (PAY-482). The guard goes before `chargeCard`.';

/** A log of `steps`, then a compaction with that summary, then `after`. */
export function compactedLog(steps, summary, after = [], options = {}) {
  const opening = 'This session is being continued from a previous conversation that ran out of context.';
  const lines = claudeLog([...steps, { user: `${opening}\n${summary}` }, ...after], options)
    .trimEnd()
    .split('\n');
  const entries = lines.flatMap((line) => {
    const entry = JSON.parse(line);
    if (!entry.message.content.startsWith?.(opening)) return entry;
    const boundary = compactBoundary(entry, {
      trigger: 'manual',
      preTokens: options.tokens ?? 12_000,
      postTokens: 900,
    });
    return [boundary, { ...entry, parentUuid: boundary.uuid, isCompactSummary: true }];
  });
  return entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
}
