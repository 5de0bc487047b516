import type * as vscode from 'vscode';
import * as z from 'zod/mini';
import type { Secrets } from '../../core/link/wire.js';

const keptSchema = z.lazy(() => z.object({ key: z.string(), ownerToken: z.optional(z.string()) }));
const nameOf = (id: string): string => `link/${id}`;

/** The keys of the links that were shared or opened in the editor. They are kept in SecretStorage alone. */
export class LinkKeys {
  constructor(private readonly storage: vscode.SecretStorage) {}

  /** By id, as operations take them. */
  async of(...ids: string[]): Promise<Record<string, Secrets>> {
    const found: Record<string, Secrets> = {};
    for (const id of ids) {
      const text = await this.storage.get(nameOf(id));
      if (text) found[id] = keptSchema.parse(JSON.parse(text));
    }
    return found;
  }

  /** An owner's secrets are final: another link can claim the same id. */
  async keep(id: string, secrets: unknown): Promise<void> {
    if ((await this.of(id))[id]?.ownerToken) return;
    await this.storage.store(nameOf(id), JSON.stringify(keptSchema.parse(secrets)));
  }

  async drop(id: string): Promise<void> {
    await this.storage.delete(nameOf(id));
  }
}
