import * as z from 'zod';
import type { Address } from '../../core/link/address.js';
import { loadVerified } from '../../core/link/exchange.js';
import { versionsOf } from '../../core/link/file.js';
import { Refusal } from '../../core/refusal.js';
import { counted } from '../../core/text/display.js';
import { keepSecrets } from '../../store/links/keyring.js';
import { keepCopy, listCopies, reviseCopy, type Copy } from '../../store/links/ledger.js';
import type { Source } from '../../store/links/staging.js';
import type { Project } from '../../store/project/project.js';
import { defineOperation, receipt, type Context } from '../operation.js';
import { overviewOf, renderLinks } from './overview.js';
import { carrierOf, editorSecretsInput, findSource, isConfigured, linkInput, sourceOfCopy } from './source.js';
import type { EditorSecrets } from './source.js';

/** Any holder can put a link's versions on a server of their own. Revoking there would hand them the owner token. */
function refuseRehosted(project: Project, { id, server }: Address): void {
  const homes = listCopies(project).flatMap((copy) => (copy.id === id && copy.owned && copy.server) || []);
  if (!homes.length || homes.includes(server) || isConfigured(server)) return;
  throw new Refusal(
    'wrong_server',
    `You shared this handoff on ${homes[0]}, but this link names ${server}. Check it by its id. If the server has moved, make the new address the \`server\` setting first.`,
  );
}

async function fetchCopy(project: Project, source: Source): Promise<Copy> {
  if ('server' in source) refuseRehosted(project, source);
  const handoff = await loadVerified(carrierOf(source));
  const place = 'file' in source ? source : { server: source.server, expiresAt: handoff.expiresAt };
  return keepCopy(project, handoff.id, versionsOf(handoff), place);
}

export async function checkOne(link: string, context: Context): Promise<Copy> {
  const source = findSource(link, context);
  const copy = await fetchCopy(context.project, source);
  if ('key' in source) await keepSecrets(source.id, { key: source.key });
  return copy;
}

/** One link's failure is noted on that link and does not stop the others. A file is checked when it is named. */
async function checkAll({ project, surface }: Context, secrets: EditorSecrets): Promise<Copy[]> {
  const live = listCopies(project).filter(({ server, revoked }) => server && !revoked);
  const problems = new Map<string, Copy['problem']>();
  await Promise.all(
    live.map(async (copy) => {
      try {
        await fetchCopy(project, sourceOfCopy(copy, secrets));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const problem = { reason: error.reason, message: error.message };
        problems.set(copy.name, problem);
        // A key that only the editor holds is no fault of the link.
        if (surface === 'editor' || error.reason !== 'no_key')
          await reviseCopy(project, copy.name, () => ({ problem }));
      }
    }),
  );
  return listCopies(project).map((copy) => ({ ...copy, problem: problems.get(copy.name) ?? copy.problem }));
}

export const linksCheck = defineOperation({
  summary: 'Fetch what came back, and show it as a diff. Name a link or a returned file, or check every link.',
  readOnly: false,
  input: z.object({ link: linkInput.optional(), secrets: editorSecretsInput }),
  commandLine: { positionals: ['link'], hidden: ['secrets'], examples: ['links check', 'links check returned.json'] },
  async run({ link, secrets }, context) {
    const copies = link ? [await checkOne(link, context)] : await checkAll(context, secrets);
    const links = await Promise.all(copies.map((copy) => overviewOf(context.project, copy)));
    const changes = links.reduce((sum, { changes }) => sum + changes.length, 0);
    return { receipt: receipt(`${counted(changes, 'change')} to accept`), links };
  },
  render: ({ receipt, links }, style) => `${receipt}\n${renderLinks(links, style, true)}`,
});

export const linksFollow = defineOperation({
  summary: 'Take up a link or a file in the editor, which keeps the key itself.',
  readOnly: false,
  input: z.object({ link: linkInput }),
  async run({ link }, context) {
    const source = findSource(link, context);
    const { id } = await fetchCopy(context.project, source);
    return { receipt: receipt('handoff opened'), id, key: 'key' in source ? source.key : null };
  },
});
