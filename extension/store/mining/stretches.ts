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
/** The last stretch is mined again at each turn. It holds one full piece, and the one that is still filling. */
const LAST_STRETCH = 2;
const stretchSchema = z.array(minedItemSchema);

export function mineStored(project: HasVault, { id, updatedAt }: { id: string; updatedAt: string }): DatedItem[] {
  const pieces = readManifest(project, id)?.pieces ?? [];
  const settled = pieces.length > LONG_STRETCH ? pieces.length - LAST_STRETCH : 0;

  /** The items of the first `count` pieces. A cache holds those of all stretches up to its own, so only one is read. */
  function itemsOfFirst(count: number): MinedItem[] {
    if (!count) return [];
    const [long, short] = [Math.floor(count / LONG_STRETCH), count % LONG_STRETCH];
    const start = count - (short ? 1 : LONG_STRETCH);
    const range = { from: pieces[start]?.from, to: pieces[count - 1]?.to };
    const content = asMined({ id, revision: digest(JSON.stringify(pieces.slice(0, count))) });
    return cachedForSession(project, content, `mined-${long + short - 1}`, stretchSchema, () =>
      joinStretches([itemsOfFirst(start), mine(loadSession(project, id, range), { ends: false })]),
    );
  }

  const items = [itemsOfFirst(settled), mine(loadSession(project, id, { from: pieces[settled]?.from }))];
  return joinStretches(items).map((item) => ({ ...item, at: item.timestamp ?? updatedAt }));
}
