import type { MinedItem } from '../mining/item.js';

export type LineKind =
  MinedItem['kind'] | 'memory' | 'procedure' | 'note' | 'verified' | 'blocker' | 'question' | 'next' | 'checkpoint';

/** One statement that a view can show: a small record, an entry of a checkpoint, or a mined item. */
export interface Line {
  /** An entry of a checkpoint has the checkpoint's id, its list and its place, as in `3f9a2c1b.failed.2`. */
  id: string;
  kind: LineKind;
  text: string;
  /** A dead end's approach, a decision, a procedure's route; else the text. */
  head: string;
  /** The outcome, the reason, the trap; else empty. */
  detail: string;
  /** Its citation. */
  source: string;
  at: string | null;
  files: string[];
  fingerprints?: Record<string, string> | undefined;
  pinned: boolean;
  mined: boolean;
}

export function minedLine(item: MinedItem & { at?: string }): Line {
  return {
    id: item.id,
    kind: item.kind,
    text: item.text,
    head: item.approach ?? item.text,
    detail: item.outcome ?? '',
    source: `mined, session ${item.session} turn ${item.turn}`,
    at: item.timestamp ?? item.at ?? null,
    files: item.files,
    pinned: Boolean(item.pinned),
    mined: true,
  };
}

/** `cache.go`, `./api/cache.go` and an absolute path to it all name one file. */
export function isSameFile(one: string, other: string): boolean {
  const rooted = (path: string): string => `/${path.replaceAll('\\', '/').replace(/^(\.?\/)+/, '')}`;
  return rooted(one).endsWith(rooted(other)) || rooted(other).endsWith(rooted(one));
}

/** Brackets belong to a path only around a folder's name, as in `app/(auth)/page.ts`. */
const WORD = /(?:\([^\s()]{0,100}\)(?=\/)|[^\s`'"(),:;])+/g;

export function pathsIn(text: string): string[] {
  const words = (text.match(WORD) ?? []).filter((word) => word.length < 300).map((word) => word.replace(/[.!?]+$/, ''));
  return words.filter((word) => /\.[a-z]\w*$/i.test(word));
}

export const mentionsFile = (text: string, path: string): boolean =>
  pathsIn(text).some((word) => isSameFile(word, path));

export const concernsFile = (line: Line, path: string): boolean =>
  line.files.some((file) => isSameFile(file, path)) || mentionsFile(line.text, path);
