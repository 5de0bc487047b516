// A session's redacted turns lie in compressed pieces, each named by its content. A new turn rewrites the last piece.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compactionSchema, turnSchema, type Session } from '../../core/transcript/session.js';
import { isMissing } from '../disk/errors.js';
import { OWNER_ONLY, placeDraft, syncFolder, writeDraft } from '../disk/write.js';
import { compress, decompress } from './compression.js';
import { damagedHistory, unlessDamaged } from './damage.js';
import { digest } from './layout.js';
import type { Piece } from './manifest.js';

const PIECE_CHARACTERS = 256 * 1024;
export type PieceContent = Pick<Session, 'turns' | 'compactions'>;

const pieceName = (json: string | Uint8Array): string => `turns-${digest(json)}.json.br`;

export function readPieces(folder: string, pieces: Piece[]): PieceContent {
  // A piece that matches its hash is what `writePieces` checked and wrote.
  const contents = pieces.map(({ file }) => JSON.parse(pieceBytes(folder, file).toString()) as PieceContent);
  return {
    turns: contents.flatMap(({ turns }) => turns),
    compactions: contents.flatMap(({ compactions }) => compactions),
  };
}

function pieceBytes(folder: string, file: string): Buffer {
  const path = join(folder, file);
  try {
    const json = decompress(readFileSync(path), path);
    if (pieceName(json) !== file) throw damagedHistory(path);
    return json;
  } catch (error) {
    throw isMissing(error) ? damagedHistory(path) : error;
  }
}

export function isSoundPiece(folder: string, file: string): boolean {
  return unlessDamaged(() => pieceBytes(folder, file)) !== null;
}

/** Writes the pieces that `sound` does not already name. */
export function writePieces(folder: string, { turns, compactions }: PieceContent, sound: Piece[]): Piece[] {
  const pieces: Piece[] = [];
  const present = new Set(sound.map(({ file }) => file));
  let batch: string[] = [];
  let characters = 0;
  let hasWritten = false;
  for (const turn of turns) {
    // Parsing puts the fields in one order, so that equal turns make equal pieces.
    const encoded = JSON.stringify(turnSchema.parse(turn));
    batch.push(encoded);
    characters += encoded.length;
    if (characters < PIECE_CHARACTERS && turn !== turns.at(-1)) continue;
    const [from, to] = [turn.index - batch.length + 1, turn.index];
    const within = compactions.filter((compaction) => Math.max(compaction.turn, 1) >= from && compaction.turn <= to);
    const json = Buffer.from(
      `{"turns":[${batch.join(',')}],"compactions":${JSON.stringify(compactionSchema.array().parse(within))}}`,
    );
    const file = pieceName(json);
    const path = join(folder, file);
    if (!present.has(file) || !existsSync(path)) {
      placeDraft(writeDraft(path, compress(json), OWNER_ONLY), path);
      hasWritten = true;
    }
    pieces.push({ file, from, to });
    batch = [];
    characters = 0;
  }
  if (hasWritten) syncFolder(folder);
  return pieces;
}
