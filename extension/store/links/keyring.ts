// What the user keeps about links outside every project: the keys that the CLI and agents use, and the newest
// version seen of each link. The editor keeps its own keys in SecretStorage.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { seenSchema } from '../../core/link/chain.js';
import type { SeenVersions } from '../../core/link/remote.js';
import { secretsSchema, type Secrets } from '../../core/link/wire.js';
import { dataFolder } from '../data-folder.js';
import { withLock } from '../disk/lock.js';
import { readJson } from '../disk/read.js';
import { writeJson } from '../disk/write.js';

interface Table<Value> {
  get: (id: string) => Value | undefined;
  change: (id: string, revise: (held: Value | undefined) => Value | undefined) => Promise<void>;
}

function table<Value>(name: string, schema: z.ZodType<Value>): Table<Value> {
  const folder = (): string => join(dataFolder(), 'links');
  const path = (): string => join(folder(), name);
  const read = (): Record<string, Value> =>
    readJson(path(), z.object({ links: z.record(z.string(), schema) }))?.links ?? {};
  return {
    get: (id) => read()[id],
    async change(id, revise) {
      mkdirSync(folder(), { recursive: true, mode: 0o700 });
      await withLock(join(folder(), 'lock'), () => {
        const links = read();
        const next = revise(links[id]);
        if (next !== links[id]) writeJson(path(), { links: { ...links, [id]: next } });
      });
    },
  };
}

const keys = table('keys.json', secretsSchema);
const seen = table('seen.json', seenSchema);

export const findSecrets = keys.get;
/** An owner's secrets are final: another link can claim the same id. */
export const keepSecrets = (id: string, secrets: Secrets): Promise<void> =>
  keys.change(id, (held) => (held?.ownerToken ? held : secrets));
export const dropSecrets = (id: string): Promise<void> => keys.change(id, () => undefined);

export const seenVersions: SeenVersions = {
  get: seen.get,
  raise: (id, now) => seen.change(id, (held) => (held && held.version >= now.version ? held : now)),
};
