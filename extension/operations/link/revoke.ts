import * as z from 'zod';
import { isWebAddress, parseLink } from '../../core/link/address.js';
import { revokeLink } from '../../core/link/remote.js';
import { Refusal } from '../../core/refusal.js';
import { dropSecrets, findSecrets } from '../../store/links/keyring.js';
import { isListedAnywhere, listCopies, removeCopy, reviseCopy, type Copy } from '../../store/links/ledger.js';
import { defineOperation, receipt, type Context } from '../operation.js';
import { editorSecretsInput, isConfigured, requireCopy, secretsOf } from './source.js';

const link = z.string().trim().min(1).describe('The link, or its id from `links list`.');
const copyOf = (given: string, context: Context): Copy =>
  requireCopy(context, isWebAddress(given) ? parseLink(given).id : given);

export const linksRevoke = defineOperation({
  summary: 'Delete a link from its server, for everyone. What was already checked can still be accepted.',
  readOnly: false,
  input: z.object({ link, secrets: editorSecretsInput }),
  commandLine: { positionals: ['link'], hidden: ['secrets'], examples: ['links revoke 4fT9'] },
  async run({ link, secrets }, context) {
    const copy = copyOf(link, context);
    if (!copy.server) throw new Refusal('not_a_link', 'A file cannot be revoked. Ask whoever has it to delete it.');
    if (!copy.revoked) {
      const { ownerToken } = secretsOf(copy, secrets);
      // Tokens are kept by id for all projects, and a link that was taken up names any server it likes.
      if (!ownerToken || !(copy.owned || isConfigured(copy.server))) {
        throw new Refusal('not_owner', 'Only whoever made this link can revoke it, from the project that shared it.');
      }
      await revokeLink(copy.server, copy.id, ownerToken);
    }
    for (const { id, name } of listCopies(context.project)) {
      if (id === copy.id) await reviseCopy(context.project, name, () => ({ revoked: true, problem: null }));
    }
    await dropSecrets(copy.id);
    return { receipt: receipt('link revoked'), status: 'revoked', id: copy.id };
  },
  render: ({ receipt }) => receipt,
});

const hasEnded = ({ revoked, problem }: Copy): boolean =>
  revoked || problem?.reason === 'revoked' || problem?.reason === 'expired';

export const linksRemove = defineOperation({
  summary: 'Take a link or a handoff file off the list. Accepted records stay.',
  readOnly: false,
  input: z.object({ link, secrets: editorSecretsInput }),
  commandLine: { positionals: ['link'], hidden: ['secrets'], examples: ['links remove 4fT9'] },
  async run({ link, secrets }, context) {
    const copy = copyOf(link, context);
    const { id, name, owned, server, revoked, problem } = copy;
    if (owned && server && !revoked && !problem) {
      throw new Refusal('still_live', 'Off the list, this link could never be revoked. Revoke it first.');
    }
    await removeCopy(context.project, name);
    // A server that failed one check may still hold the link, and only the owner's token can revoke it.
    const isRevocable = Boolean(secrets[id]?.ownerToken ?? findSecrets(id)?.ownerToken) && !hasEnded(copy);
    const keyDropped = Boolean(server) && !isRevocable && !isListedAnywhere(id);
    if (keyDropped) await dropSecrets(id);
    return { receipt: receipt('removed from the list'), id, keyDropped };
  },
  render: ({ receipt }) => receipt,
});
