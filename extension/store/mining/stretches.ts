// A long session is mined in stretches, each cached by its content, so a new turn costs the same however long it is.
import * as z from 'zod';
import type { DatedItem } from '../../core/mining/carry.js';
import { minedItemSchema, type MinedItem } from '../../core/mining/item.js';
import { joinStretches, mine } from '../../core/mining/mine.js';
import { digest, type HasVault } from '../history/layout.js';
import { readManifest } from '../history/manifest.js';
import { cachedForSession } from '../history/session-cache.js';
import { loadSession } from '../history/sessions.js';

/** About 2 MB of turns: more than all but the longest sessions have. */
const PIECES_IN_STRETCH = 8;
const stretchSchema = z.array(minedItemSchema);

export function mineStored(project: HasVault, { id, updatedAt }: { id: string; updatedAt: string }): DatedItem[] {
  const pieces = [...(readManifest(project, id)?.pieces ?? [])];
  const stretches: MinedItem[][] = [];
  // The last stretch takes up to twice as much, so that it always has enough before the live edge to judge it by.
  while (pieces.length >= 2 * PIECES_IN_STRETCH) {
    const stretch = pieces.splice(0, PIECES_IN_STRETCH);
    const range = { from: stretch[0]?.from, to: stretch.at(-1)?.to };
    const content = { id, revision: digest(JSON.stringify(stretch)) };
    const mineStretch = (): MinedItem[] => mine(loadSession(project, id, range), { ends: false });
    stretches.push(cachedForSession(project, content, `mined-${stretches.length}`, stretchSchema, mineStretch));
  }
  stretches.push(mine(loadSession(project, id, { from: pieces[0]?.from })));
  return joinStretches(stretches).map((item) => ({ ...item, at: item.timestamp ?? updatedAt }));
}
