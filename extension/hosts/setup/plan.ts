// Works out what connecting or removing a host would change, without changing anything.
import { readFileSync } from 'node:fs';
import { isMissing } from '../../store/disk/errors.js';
import { pathInside, type Project } from '../../store/project/project.js';
import { thisMachine } from '../discovery/scope.js';
import type { Host, Target } from '../host.js';
import { hosts } from '../hosts.js';
import { addPiece, hasPiece, removePiece } from './edit.js';
import { launchFor } from './launcher.js';
import { originalOf } from './originals.js';
import type { Piece } from './piece.js';

/** Null stands for a file that does not exist. */
export interface FileChange {
  file: string;
  before: string | null;
  after: string | null;
}

export interface Plan {
  changes: FileChange[];
  /** Files that Baton would have written, left alone because they are someone else's. */
  foreign: string[];
}

const BOM = '\uFEFF';

export function targetFor({ root }: Project, level: Target['level']): Target {
  const machine = thisMachine();
  return { ...machine, level, root, launch: launchFor(machine, level === 'project' ? root : null) };
}

function readExact(file: string): string | null {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    if (isMissing(error)) return null;
    throw error;
  }
}

const withoutBom = (text: string | null): string | null => text && text.replace(/^\uFEFF/, '');

export function isConnected(host: Host, target: Target): boolean {
  const [server] = host.pieces(target);
  return server !== undefined && hasPiece(withoutBom(readExact(server.file)), server);
}

function changesFor(
  pieces: Piece[],
  target: Target,
  edit: (text: string | null, piece: Piece) => string | null,
): FileChange[] {
  return [...new Set(pieces.map(({ file }) => file))].flatMap((file) => {
    if (target.level === 'project') pathInside(target, file);
    const before = readExact(file);
    const edited = pieces.filter((piece) => piece.file === file).reduce(edit, withoutBom(before));
    const after = edited !== null && before?.startsWith(BOM) ? BOM + edited : edited;
    return after === before ? [] : [{ file, before, after }];
  });
}

export function planConnect(host: Host, target: Target): Plan {
  const pieces = host.pieces(target);
  const changes = changesFor(pieces, target, addPiece);
  const foreign = pieces.filter((piece) => {
    const text = piece.kind === 'file' ? readExact(piece.file) : null;
    return text !== null && !hasPiece(text, piece);
  });
  return { changes, foreign: foreign.map(({ file }) => file) };
}

export function planRemove(host: Host, target: Target): Plan {
  const others = Object.values(hosts).filter((other) => other !== host && isConnected(other, target));
  const stillNeeded = new Set(others.flatMap((other) => other.pieces(target)).map(({ file }) => file));
  const pieces = host.pieces(target).filter(({ file }) => !stillNeeded.has(file));
  const changes = changesFor(pieces.reverse(), target, removePiece).map((change) => ({
    ...change,
    after: originalOf(change) ?? change.after,
  }));
  return { changes, foreign: [] };
}
