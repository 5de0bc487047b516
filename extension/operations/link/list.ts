import { pathToFileURL } from 'node:url';
import * as z from 'zod';
import { linkUrl } from '../../core/link/address.js';
import { counted } from '../../core/text/display.js';
import { listCopies } from '../../store/links/ledger.js';
import { readStaging, stagingPath } from '../../store/links/staging.js';
import { isAdopted } from '../../store/project/project.js';
import { readUserSettings } from '../../store/user-settings.js';
import { defineOperation } from '../operation.js';
import { overviewOf, renderLinks, stagedOverview } from './overview.js';
import { editorSecretsInput, requireCopy, sourceOfCopy } from './source.js';

export const linksList = defineOperation({
  summary: "List this project's links and handoff files, as last checked. It sends nothing.",
  readOnly: true,
  input: z.object({}),
  commandLine: { examples: ['links list'] },
  run: async (_input, { project }) => ({
    links: await Promise.all(listCopies(project).map((copy) => overviewOf(project, copy))),
    staged: readStaging(project).waiting.map(stagedOverview),
    requireApproval: readUserSettings().requireApproval,
  }),
  render: ({ links, staged }, style) =>
    renderLinks(links, style, false) +
    (staged.length ? `\n${counted(staged.length, 'item')} staged for approval in the editor.` : ''),
});

export const linksUrl = defineOperation({
  summary: 'Print a listed link in whole, with its key.',
  readOnly: true,
  input: z.object({ link: z.string().describe('Its id from `links list`.'), secrets: editorSecretsInput }),
  commandLine: { positionals: ['link'], hidden: ['secrets'], examples: ['links url 4fT9'] },
  run({ link, secrets }, context) {
    const source = sourceOfCopy(requireCopy(context, link), secrets);
    return { url: 'file' in source ? pathToFileURL(source.file).href : linkUrl(source) };
  },
  render: ({ url }) => url,
});

export const linksWaiting = defineOperation({
  summary: 'Name what waits for approval, and the file to watch for more.',
  readOnly: true,
  input: z.object({}),
  run: (_input, { project }) => ({
    file: isAdopted(project) ? stagingPath(project) : null,
    tickets: readStaging(project).waiting.map(({ ticket }) => ticket),
  }),
});
