// Finds the handoff that a link, a file's path or an id names.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import * as z from 'zod';
import { isWebAddress, parseLink, serverFrom } from '../../core/link/address.js';
import type { Carrier } from '../../core/link/exchange.js';
import { remoteCarrier } from '../../core/link/remote.js';
import { secretsSchema, type Secrets } from '../../core/link/wire.js';
import { Refusal } from '../../core/refusal.js';
import { fileCarrier } from '../../store/links/handoff-file.js';
import { findSecrets, seenVersions } from '../../store/links/keyring.js';
import { findCopy, listCopies, type Copy } from '../../store/links/ledger.js';
import type { Source } from '../../store/links/staging.js';
import { readUserSettings } from '../../store/user-settings.js';
import type { Context } from '../operation.js';

export const linkInput = z.string().trim().min(1).describe('A whole link, a handoff file, or an id from `links list`.');
export const editorSecretsInput = z
  .record(z.string(), secretsSchema)
  .default({})
  .describe('From SecretStorage, by id.');
export type EditorSecrets = Record<string, Secrets>;

export function configuredServer(): string {
  const { server } = readUserSettings();
  if (server) return serverFrom(server);
  throw new Refusal(
    'no_server',
    'No link server is set, so nothing was sent. The user can name one with `baton config set server URL`, run one with `baton serve`, or use `baton share --file PATH`.',
  );
}

export function isConfigured(server: string): boolean {
  const configured = readUserSettings().server;
  return configured !== null && new URL(configured).origin === server;
}

export function secretsOf({ id }: Copy, fromEditor: EditorSecrets = {}): Secrets {
  const secrets = { ...findSecrets(id), ...fromEditor[id] };
  if (secrets.key) return { ...secrets, key: secrets.key };
  throw new Refusal('no_key', "This link's key is not kept here. Use the editor that shared it, or the whole link.");
}

export function sourceOfCopy(copy: Copy, fromEditor?: EditorSecrets): Source {
  if (copy.server) return { server: copy.server, id: copy.id, key: secretsOf(copy, fromEditor).key };
  if (copy.file && existsSync(copy.file)) return { file: copy.file };
  throw new Refusal('not_found', 'The handoff file is no longer where it was. Open the copy that came back.');
}

export function requireCopy({ project }: Context, name: string | undefined): Copy {
  const copy = name ? findCopy(project, name) : listCopies(project).find(({ revoked }) => !revoked);
  if (copy) return copy;
  throw new Refusal('no_link', 'No such link, file or id was found. Give a whole link, or see `baton links list`.');
}

function named(given: string | undefined, context: Context): Source {
  if (given && (isWebAddress(given) || given.includes('#k='))) return parseLink(given);
  const file = given && resolve(context.cwd, given);
  return file && existsSync(file) ? { file } : sourceOfCopy(requireCopy(context, given));
}

/** With nothing given, the project's newest. */
export function findSource(given: string | undefined, context: Context): Source {
  const source = named(given, context);
  // Text that an agent has read could name a server, so a tool talks only to the one that the user set.
  if (context.surface === 'mcp' && 'server' in source && source.server !== configuredServer()) {
    throw new Refusal(
      'wrong_server',
      `The link is on ${source.server}, not on the configured server, so nothing was sent. Ask the user to open it.`,
    );
  }
  return source;
}

export const carrierOf = (source: Source): Carrier =>
  'file' in source ? fileCarrier(source.file) : remoteCarrier(source, seenVersions);
