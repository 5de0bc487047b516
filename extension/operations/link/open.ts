import * as z from 'zod';
import { historyOf, stepAt } from '../../core/link/chain.js';
import { renderState } from '../../core/link/entries.js';
import { visibleDeep } from '../../core/link/input.js';
import { readPage, sealStatus } from '../../core/link/paging.js';
import { TOOLS } from '../../core/link/tools.js';
import { frameRecord } from '../../core/text/frame.js';
import { defineOperation } from '../operation.js';
import { carrierOf, findSource, linkInput } from './source.js';
import { renderHistory } from './wording.js';

function headline(read: { version: number; currentVersion: number; seal: string; problem?: string }): string {
  const { version, currentVersion, seal, problem } = read;
  return `Version ${version} of ${currentVersion} · seal ${seal}${problem ? `\n${problem}` : ''}`;
}

export const openLink = defineOperation({
  summary: 'Read a handoff from a link or a file, and verify its whole history.',
  readOnly: true,
  input: z.object({ link: linkInput, version: TOOLS.read_handoff.input.shape.version }),
  commandLine: {
    positionals: ['link'],
    examples: ["open 'https://links.example.com/h/ID#k=KEY'", 'open handoff.json --version 1'],
  },
  async run({ link, version }, context) {
    const handoff = await carrierOf(findSource(link, context)).load();
    const { sealed, state } = stepAt(handoff, version);
    return {
      id: handoff.id,
      version: sealed.version,
      currentVersion: handoff.steps.length,
      ...sealStatus(handoff),
      ...visibleDeep({ state, history: historyOf(handoff).slice(0, sealed.version) }),
      expiresAt: handoff.expiresAt,
    };
  },
  render: (read, { strong }) =>
    `${strong(headline(read))}\n${frameRecord(`${renderState(read.state)}\n\n## History\n${renderHistory(read.history)}`)}`,
});

export const readHandoff = defineOperation({
  summary: `${TOOLS.read_handoff.description} Without a link, it reads this project's newest.`,
  readOnly: true,
  input: TOOLS.read_handoff.input.extend({ link: linkInput.optional() }),
  run: async ({ link, ...wanted }, context) => readPage(await carrierOf(findSource(link, context)).load(), wanted),
  render: (page) =>
    [
      headline(page),
      frameRecord(JSON.stringify(page.state)),
      page.nextOffset === null ? 'This is the last page.' : `More follows: call again with offset ${page.nextOffset}.`,
    ].join('\n'),
});
