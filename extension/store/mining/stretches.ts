// A long session is mined in stretches, each cached by its content, so a new turn costs the same however long it is.
import * as z from 'zod';
import type { DatedItem } from '../../core/mining/carry.js';
import { minedItemSchema, type MinedItem } from '../../core/mining/item.js';
import { joinStretches, mine } from '../../core/mining/mine.js';
import { digest, type HasVault } from '../history/layout.js';
import { readManifest } from '../history/manifest.js';
import { cachedForSession } from '../history/session-cache.js';
import { loadSession } from '../history/sessions.js';
import { asMined } from './files.js';

/** In pieces of about 256 KB. Nearly every session is shorter than one long stretch, and is mined whole. */
const LONG_STRETCH = 8;
/** The last stretch is mined again at each turn, so near the end stretches are short. */
const SHORT_STRETCH = 2;
const stretchSchema = z.array(minedItemSchema);

export function mineStored(project: HasVault, { id, updatedAt }: { id: string; updatedAt: string }): DatedItem[] {
  const pieces = [...(readManifest(project, id)?.pieces ?? [])];
  const stretches: MinedItem[][] = [];
  const whole = pieces.length <= LONG_STRETCH;
  while (!whole && pieces.length >= 2 * SHORT_STRETCH) {
    const stretch = pieces.splice(0, pieces.length >= LONG_STRETCH + SHORT_STRETCH ? LONG_STRETCH : SHORT_STRETCH);
    const range = { from: stretch[0]?.from, to: stretch.at(-1)?.to };
    const content = asMined({ id, revision: digest(JSON.stringify(stretch)) });
    const mineStretch = (): MinedItem[] => mine(loadSession(project, id, range), { ends: false });
    stretches.push(cachedForSession(project, content, `mined-${stretches.length}`, stretchSchema, mineStretch));
  }
  stretches.push(mine(loadSession(project, id, { from: pieces[0]?.from })));
  return joinStretches(stretches).map((item) => ({ ...item, at: item.timestamp ?? updatedAt }));
}
