// What one piece does to one file's text. Null stands for a file that does not exist.
import { Refusal } from '../../core/refusal.js';
import { WRITTEN_BY_BATON } from './instructions.js';
import { addJsonPiece, hasJsonPiece, removeJsonPiece } from './json-edit.js';
import type { Piece } from './piece.js';

type Block = Extract<Piece, { kind: 'block' }>;

const MARKERS = {
  markdown: ['<!-- baton:start -->', '<!-- baton:end -->'],
  toml: ['# baton:start', '# baton:end'],
} as const;

function blockRange(text: string, { syntax }: Block): [number, number] | null {
  const [open, close] = MARKERS[syntax];
  const end = text.indexOf(close);
  const start = text.lastIndexOf(open, end);
  return end >= 0 && start >= 0 ? [start, end + close.length] : null;
}

/** Codex rewrites its own settings, and may put a new table ahead of our closing comment. */
function strayTables(text: string, piece: Block, [start, end]: [number, number]): string {
  if (piece.syntax !== 'toml') return '';
  const inside = text.slice(start, end - MARKERS.toml[1].length);
  const stray = /^\[(?!mcp_servers\.baton[\].])/m.exec(inside);
  return stray ? inside.slice(stray.index).trimEnd() : '';
}

function addBlock(text: string, piece: Block): string {
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const [open, close] = MARKERS[piece.syntax];
  const block = [open, piece.text, close].join('\n').replaceAll('\n', eol);
  const range = blockRange(text, piece);
  if (range) {
    const stray = strayTables(text, piece, range);
    return text.slice(0, range[0]) + block + (stray && eol + eol + stray) + text.slice(range[1]);
  }
  if (piece.syntax === 'toml' && /^\s*(?:\[mcp_servers\."?baton"?\]|mcp_servers\s*=)/m.test(text)) {
    throw new Refusal(
      'name_taken',
      `${piece.file} already defines mcp_servers.baton, or mcp_servers inline. Remove that entry and try again.`,
    );
  }
  return `${text}${text && (text.endsWith('\n') ? eol : eol + eol)}${block}${eol}`;
}

function removeBlock(text: string, piece: Block): string | null {
  const range = blockRange(text, piece);
  if (!range) return text;
  const stray = strayTables(text, piece, range);
  const before = text.slice(0, range[0]);
  const after = text.slice(range[1]);
  const rest = stray ? before + stray + after : before.replace(/(?<=\n)\r?\n$/, '') + after.replace(/^\r?\n/, '');
  return rest.trim() ? rest : null;
}

export function hasPiece(text: string | null, piece: Piece): boolean {
  if (text === null) return false;
  if (piece.kind === 'file') return text.includes(WRITTEN_BY_BATON);
  return piece.kind === 'block' ? blockRange(text, piece) !== null : hasJsonPiece(text, piece);
}

/** A whole file that is someone else's stays as it is. */
export function addPiece(text: string | null, piece: Piece): string {
  if (piece.kind === 'file') return text === null || hasPiece(text, piece) ? piece.text : text;
  return piece.kind === 'block' ? addBlock(text ?? '', piece) : addJsonPiece(text, piece);
}

export function removePiece(text: string | null, piece: Piece): string | null {
  if (text === null) return null;
  if (piece.kind === 'file') return hasPiece(text, piece) ? null : text;
  return piece.kind === 'block' ? removeBlock(text, piece) : removeJsonPiece(text, piece);
}
