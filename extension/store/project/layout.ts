import { posix } from 'node:path';

/** Baton's places in a project: relative to its root, with `/`. */
export interface Layout {
  handoff: string;
  continuity: string;
  records: string;
  archive: string;
  engram: string;
  lore: string;
}

export function layoutUnder(folder: string | null): Layout {
  const at = (path: string): string => posix.join((folder ?? '').replaceAll('\\', '/'), path);
  return {
    handoff: at('HANDOFF.md'),
    continuity: at('continuity'),
    records: at('continuity/records'),
    archive: at('archive/raw'),
    engram: at('history/session_engram.db'),
    lore: at('lore'),
  };
}
