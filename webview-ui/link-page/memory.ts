// What this browser remembers. It never holds a link's key or content.
import * as z from 'zod';
import { seenSchema } from '../../extension/core/link/chain.js';
import { jsonIn } from '../../extension/core/link/input.js';
import type { SeenVersions } from '../../extension/core/link/remote.js';
import type { LinkSettings } from '../../extension/core/link/tools.js';
import { DEFAULT_RETENTION, retentionSchema } from '../../extension/core/link/wire.js';

/** Stands in, until the page closes, where the browser refuses storage. */
const unstored = new Map<string, string>();

function recall<Value>(name: string, schema: z.ZodType<Value>): Value | undefined {
  let text = unstored.get(name);
  try {
    text ??= localStorage.getItem(`baton/1/${name}`) ?? undefined;
  } catch {
    // Nothing was stored, then.
  }
  return schema.safeParse(jsonIn(text ?? '')).data;
}

function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(`baton/1/${name}`, JSON.stringify(value));
    unstored.delete(name);
  } catch {
    unstored.set(name, JSON.stringify(value));
  }
}

export const readSettings = (): LinkSettings =>
  recall('settings', z.object({ requireApproval: z.boolean(), retentionDays: retentionSchema })) ?? {
    requireApproval: false,
    retentionDays: DEFAULT_RETENTION,
  };
export const saveSettings = (settings: LinkSettings): void => remember('settings', settings);

export const ownerTokenOf = (id: string): string | undefined => recall(`owner/${id}`, z.string());
export const keepOwnerToken = (id: string, token: string): void => remember(`owner/${id}`, token);

export const seenVersions: SeenVersions = {
  get: (id) => recall(`seen/${id}`, seenSchema),
  raise(id, seen) {
    if (seen.version > (seenVersions.get(id)?.version ?? 0)) remember(`seen/${id}`, seen);
  },
};
