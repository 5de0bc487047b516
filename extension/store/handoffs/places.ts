// Where a handoff's files go, given what the project already holds.
import { createHash } from 'node:crypto';
import { closeSync, existsSync, lstatSync, openSync, readSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { OWN_MARK } from '../../core/handoff/gameplan.js';
import { readPart } from '../disk/read.js';
import { pathInside, type Project } from '../project/project.js';
import type { RawCopy } from './ledger.js';

export const FILE_NAMES = {
  gameplan: 'REINCARNATION_GAMEPLAN.md',
  briefing: 'BRIEFING.md',
  pulse: 'CURRENT_PULSE.md',
  recorder: 'LAST_SESSION_FLIGHT_RECORDER.md',
};

const RULE_FILES = [
  'AGENTS.md',
  'CLAUDE.md',
  'GEMINI.md',
  '.github/copilot-instructions.md',
  '.cursorrules',
  '.windsurfrules',
];

export const ruleFilesOf = ({ root }: Project): string[] => RULE_FILES.filter((name) => existsSync(`${root}/${name}`));

export const inContinuity = ({ layout }: Project, name: string): string => posix.join(layout.continuity, name);
export const ownCopyPath = (project: Project, session: string): string =>
  inContinuity(project, `handoffs/${session}.md`);

export function hasOwnMark(file: string): boolean {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  return (
    readPart(file, OWN_MARK.length + 3)
      ?.toString()
      .replace(/^\uFEFF/, '')
      .startsWith(OWN_MARK) ?? false
  );
}

export function isRawCopy(file: string, copies: RawCopy[]): boolean {
  const stat = statSync(file, { throwIfNoEntry: false });
  const alike = copies.filter(({ bytes }) => stat?.isFile() && stat.size === bytes);
  if (!alike.length) return false;
  const { sha256 } = digest(piecesOf(file));
  return alike.some((copy) => copy.sha256 === sha256);
}

function* piecesOf(file: string): Generator<Uint8Array> {
  const handle = openSync(file, 'r');
  try {
    const buffer = Buffer.allocUnsafe(2 ** 20);
    for (let length; (length = readSync(handle, buffer));) yield buffer.subarray(0, length);
  } finally {
    closeSync(handle);
  }
}

type Digest = Pick<RawCopy, 'bytes' | 'sha256'>;

/** Size and hash of the first `limit` bytes. */
export function digest(pieces: Iterable<Uint8Array>, limit = Infinity): Digest {
  const hash = createHash('sha256');
  let bytes = 0;
  for (const piece of pieces) {
    const part = piece.subarray(0, Math.min(piece.length, limit - bytes));
    hash.update(part);
    bytes += part.length;
    if (bytes >= limit) break;
  }
  return { bytes, sha256: hash.digest('hex') };
}

/** Passes the pieces on, and reports their size and hash after the last. */
export function* digesting(pieces: Iterable<Uint8Array>, report: (digest: Digest) => void): Generator<Uint8Array> {
  const hash = createHash('sha256');
  let bytes = 0;
  for (const piece of pieces) {
    hash.update(piece);
    bytes += piece.length;
    yield piece;
  }
  report({ bytes, sha256: hash.digest('hex') });
}

/** `NAME.md`, `NAME.baton.md`, `NAME.baton-2.md`… */
export function variantOf(path: string, attempt: number): string {
  if (attempt === 0) return path;
  const extension = posix.extname(path);
  return `${path.slice(0, path.length - extension.length)}.baton${attempt > 1 ? `-${attempt}` : ''}${extension}`;
}

export interface Placement {
  path: string;
  /** The paths passed over because the project's own files are there. */
  foreign: string[];
}

/** The first of `wanted`, or of the last one's variants, that is free or already Baton's. */
export function place(project: Project, wanted: string[], isOurs: (file: string) => boolean): Placement {
  const foreign: string[] = [];
  for (let attempt = 0; ; attempt++) {
    const path = wanted[attempt] ?? variantOf(wanted.at(-1) ?? '', attempt - wanted.length + 1);
    const file = pathInside(project, posix.dirname(path)) + `/${posix.basename(path)}`;
    const stat = lstatSync(file, { throwIfNoEntry: false });
    if (!stat || (stat.isFile() && isOurs(file))) return { path, foreign };
    foreign.push(path);
  }
}
