// The two writes, past the gate: a new handoff, and a contribution.
import { linkUrl } from '../../core/link/address.js';
import { firstVersion } from '../../core/link/chain.js';
import { newCredentials, type Credentials } from '../../core/link/cipher.js';
import type { Contribution } from '../../core/link/contribution.js';
import { commit } from '../../core/link/exchange.js';
import { createLink } from '../../core/link/remote.js';
import type { LinkState } from '../../core/link/state.js';
import { createHandoffFile } from '../../store/links/handoff-file.js';
import { keepSecrets, seenVersions } from '../../store/links/keyring.js';
import { keepCopy } from '../../store/links/ledger.js';
import type { Destination, Source } from '../../store/links/staging.js';
import { adopt, projectPath, type Project } from '../../store/project/project.js';
import { receipt } from '../operation.js';
import { carrierOf } from './source.js';

export interface Created {
  receipt: string;
  status: 'created';
  id: string;
  version: number;
  url: string | null;
  file: string | null;
  expiresAt: string | null;
}

export interface Committed {
  receipt: string;
  status: 'committed';
  version: number;
}

interface NewHandoff {
  state: LinkState;
  destination: Destination;
  author: string;
}

/** The caller keeps the credentials. */
export async function publish(project: Project, handoff: NewHandoff, credentials: Credentials): Promise<Created> {
  const { state, destination, author } = handoff;
  const { id } = credentials;
  const first = await firstVersion(id, state, author);
  const created = { status: 'created', id, version: 1, url: null, file: null, expiresAt: null } as const;
  const shared = { owned: true, accepted: 1 };
  adopt(project);
  if ('file' in destination) {
    await createHandoffFile(project, destination.file, first);
    await keepCopy(project, id, [first], { ...shared, file: destination.file });
    return { ...created, receipt: receipt('handoff saved as a file'), file: projectPath(project, destination.file) };
  }
  const link = { ...credentials, server: destination.server };
  const { expiresAt } = await createLink(link, first, destination.retentionDays, seenVersions);
  await keepCopy(project, id, [first], { ...shared, server: link.server, expiresAt });
  return { ...created, receipt: receipt('link created'), url: linkUrl(link), expiresAt };
}

export async function publishWithKeyring(project: Project, handoff: NewHandoff): Promise<Created> {
  const { id, ...secrets } = newCredentials();
  const created = await publish(project, handoff, { id, ...secrets });
  if (created.url) await keepSecrets(id, secrets);
  return created;
}

export async function contributeNow(source: Source, contribution: Contribution, author: string): Promise<Committed> {
  const { version } = await commit(carrierOf(source), contribution, author);
  return { receipt: receipt(`version ${version} added`), status: 'committed', version };
}
