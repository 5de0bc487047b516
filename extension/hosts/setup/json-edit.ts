// Edits a host's JSON settings in place, so that comments, order and indentation stay as the user has them.
import { isDeepStrictEqual } from 'node:util';
import {
  applyEdits,
  findNodeAtLocation,
  getNodeValue,
  modify,
  parseTree,
  type JSONPath,
  type ParseError,
} from 'jsonc-parser';
import { Refusal } from '../../core/refusal.js';
import type { Piece } from './piece.js';

export type JsonPiece = Extract<Piece, { path: string[] }>;

/** A hook of ours, whatever the launcher's path was when it was installed. */
const OUR_HOOK = /baton(?:\.cmd)?(?:\\?["'])? hook [a-z-]+ [a-z-]+/;
const OUR_SERVER = /baton[^]*"mcp"|"baton"/i;

function valueAt(text: string, path: JSONPath): unknown {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  const node = tree && findNodeAtLocation(tree, path);
  // The parser's objects have no prototype, and would never equal a literal.
  return node && (JSON.parse(JSON.stringify(getNodeValue(node))) as unknown);
}

function put(text: string, path: JSONPath, value: unknown, isArrayInsertion = false): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = {
    insertSpaces: indent[0] === ' ',
    tabSize: indent[0] === ' ' ? indent.length : 4,
    eol: text.includes('\r\n') ? '\r\n' : '\n',
  };
  return applyEdits(text, modify(text, path, value, { formattingOptions, isArrayInsertion }));
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

function checkShape(text: string, { file, path, kind }: JsonPiece): void {
  const errors: ParseError[] = [];
  parseTree(text, errors, { allowTrailingComma: true });
  const refuse = (cause: string): Refusal =>
    new Refusal('bad_host_settings', `${file} ${cause}, so nothing was changed. Correct it and try again.`);
  if (errors[0]) throw refuse(`is not valid JSON (line ${text.slice(0, errors[0].offset).split('\n').length})`);
  for (let depth = 0; depth < path.length; depth++) {
    const value = valueAt(text, path.slice(0, depth));
    if (value !== undefined && (!isObject(value) || Array.isArray(value))) {
      throw refuse(`has no object at ${path.slice(0, depth).join('.') || 'its top'}`);
    }
  }
  if (kind === 'item' && !Array.isArray(valueAt(text, path) ?? [])) throw refuse(`has no list at ${path.join('.')}`);
}

function isOurs(value: unknown, piece: JsonPiece): boolean {
  const json = JSON.stringify(value) ?? '';
  return (
    isDeepStrictEqual(value, piece.value) || OUR_HOOK.test(json) || (piece.kind === 'key' && OUR_SERVER.test(json))
  );
}

function itemIndex(text: string, piece: JsonPiece): number {
  const items = valueAt(text, piece.path);
  return Array.isArray(items) ? items.findIndex((item) => isOurs(item, piece)) : -1;
}

/** Where our value lies. A hook that the user has grouped with theirs is addressed by itself. */
function locate(text: string, piece: JsonPiece): { path: JSONPath; grouped: boolean } | null {
  if (piece.kind !== 'item')
    return isOurs(valueAt(text, piece.path), piece) ? { path: piece.path, grouped: false } : null;
  const index = itemIndex(text, piece);
  if (index < 0) return null;
  const group = valueAt(text, [...piece.path, index, 'hooks']);
  if (!Array.isArray(group) || group.length < 2) return { path: [...piece.path, index], grouped: false };
  return { path: [...piece.path, index, 'hooks', group.findIndex((hook) => isOurs(hook, piece))], grouped: true };
}

export const hasJsonPiece = (text: string, piece: JsonPiece): boolean => locate(text, piece) !== null;

export function addJsonPiece(given: string | null, piece: JsonPiece): string {
  const text = given?.trim() ? given : '{}\n';
  checkShape(text, piece);
  const found = locate(text, piece);
  if (found) {
    const current = valueAt(text, found.path);
    // Keys that the user added to our entry, such as `env`, stay.
    const wanted = isObject(current) && isObject(piece.value) ? { ...current, ...piece.value } : piece.value;
    return found.grouped || isDeepStrictEqual(current, wanted) ? text : put(text, found.path, wanted);
  }
  if (piece.kind === 'item') return put(text, [...piece.path, -1], piece.value, true);
  if (valueAt(text, piece.path) === undefined) return put(text, piece.path, piece.value);
  if (piece.kind === 'default') return text;
  throw new Refusal(
    'name_taken',
    `${piece.file} already has a ${piece.path.join('.')} that is not Baton's. Rename or remove it and try again.`,
  );
}

/** Null when nothing is left of the file. */
export function removeJsonPiece(given: string, piece: JsonPiece): string | null {
  if (!given.trim()) return given;
  checkShape(given, piece);
  const found = locate(given, piece);
  if (!found || (piece.kind === 'default' && Object.keys(valueAt(given, []) ?? {}).length > 1)) return given;
  let text = removeNode(given, found.path);
  for (let path = found.path.slice(0, -1); path.length; path = path.slice(0, -1)) {
    if (isBare(text, path)) text = removeNode(text, path);
  }
  return /^\s*\{\s*\}\s*$/.test(text) ? null : text;
}

function isBare(text: string, path: JSONPath): boolean {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  const node = tree && findNodeAtLocation(tree, path);
  return node !== undefined && /^[[{]\s*[\]}]$/.test(text.slice(node.offset, node.offset + node.length));
}

/** Cuts the node and one comma. The library's own removal also takes the comments on either side. */
function removeNode(text: string, path: JSONPath): string {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  const value = tree && findNodeAtLocation(tree, path);
  const node = value?.parent?.type === 'property' ? value.parent : value;
  if (!node) return text;
  const commaAfter = (offset: number): number => {
    const gap = /^(?:\s|\/\/.*|\/\*[^]*?\*\/)*/.exec(text.slice(offset))?.[0].length ?? 0;
    return text[offset + gap] === ',' ? offset + gap : -1;
  };
  const siblings = node.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(node) - 1];
  const end = node.offset + node.length;
  const comma = commaAfter(end) >= 0 || !previous ? commaAfter(end) : commaAfter(previous.offset + previous.length);
  const blanked = comma < 0 ? text : `${text.slice(0, comma)}\0${text.slice(comma + 1)}`;
  const before = blanked.slice(0, node.offset);
  const after = blanked.slice(end);
  const ownLine = /^\0?[ \t]*\r?\n/.test(after);
  return ((ownLine ? before.replace(/\r?\n[ \t]*$/, '') : before) + after).replace('\0', '');
}
