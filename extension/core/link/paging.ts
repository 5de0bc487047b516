// Browsers cut a tool's long answer short, so a handoff is read in pages. A page is structured like the state.
import { Refusal } from '../refusal.js';
import { historyOf, stepAt, type Chain } from './chain.js';
import { renderChanges } from './diff.js';
import { visibleDeep } from './input.js';
import { SECTIONS, type Section } from './state.js';

export const PAGE_CHARACTERS = 1500;
/** Leaves room for the names and brackets around a piece. */
const PIECE_CHARACTERS = PAGE_CHARACTERS - 100;

export type Readable = Section | 'history';
type Item = string | Record<string, string | number | boolean>;
export type PageState = Partial<Record<Readable, string | Item[]>>;

export interface Page {
  version: number;
  currentVersion: number;
  seal: 'verified' | 'mismatch';
  problem?: string;
  state: PageState;
  /** Null on the last page. */
  nextOffset: number | null;
}

const size = (value: unknown): number => JSON.stringify(value).length;

function slices(text: string): string[] {
  const parts = [''];
  let used = 0;
  for (const character of text) {
    used += size(character) - 2;
    if (used > PIECE_CHARACTERS) {
      parts.push('');
      used = size(character) - 2;
    }
    parts[parts.length - 1] += character;
  }
  return parts;
}

/** An item that is too long for a page comes in parts, each but the last marked `continues`. */
function partsOf(item: Item): Item[] {
  if (size(item) <= PIECE_CHARACTERS) return [item];
  const parts = Object.entries(typeof item === 'string' ? { text: item } : item).flatMap(([name, value]) =>
    (typeof value === 'string' ? slices(value) : [value]).map((part) => ({ [name]: part })),
  );
  return parts.map((part, at) => (at < parts.length - 1 ? { ...part, continues: true } : part));
}

/** Each piece is a state of its own, with one section. */
function piecesOf(section: Readable, content: string | Item[] | undefined): PageState[] {
  if (content === undefined) return [];
  if (typeof content === 'string') return slices(content).map((part) => ({ [section]: part }));
  return content.length ? content.flatMap(partsOf).map((part) => ({ [section]: [part] })) : [{ [section]: [] }];
}

function joined(page: PageState, piece: PageState): PageState {
  const result = { ...page };
  for (const [section, added] of Object.entries(piece) as [Readable, string | Item[]][]) {
    const held = page[section];
    if (typeof added === 'string') result[section] = (typeof held === 'string' ? held : '') + added;
    else result[section] = [...(Array.isArray(held) ? held : []), ...added];
  }
  return result;
}

export function sealStatus({ mismatch }: Chain): Pick<Page, 'seal' | 'problem'> {
  return mismatch ? { seal: 'mismatch', problem: mismatch.message } : { seal: 'verified' };
}

export function readPage(chain: Chain, wanted: { sections?: Readable[]; offset: number; version?: number }): Page {
  const { sealed, state } = stepAt(chain, wanted.version);
  const history = (): Item[] =>
    historyOf(chain)
      .slice(0, sealed.version)
      .map(({ seal: _seal, changes, ...entry }) => ({ ...entry, changes: renderChanges(changes) }));
  const sections = new Set<Readable>(wanted.sections?.length ? wanted.sections : SECTIONS);
  const pieces = [...sections].flatMap((name) => piecesOf(name, name === 'history' ? history() : state[name]));
  if (wanted.offset && wanted.offset >= pieces.length) {
    throw new Refusal('invalid_input', 'offset: it is past the end. Pass the nextOffset of the page before.');
  }
  let page: PageState = {};
  let next = wanted.offset;
  for (const piece of pieces.slice(next)) {
    if (size(joined(page, piece)) > PAGE_CHARACTERS) break;
    page = joined(page, piece);
    next++;
  }
  return {
    version: sealed.version,
    currentVersion: chain.steps.length,
    ...sealStatus(chain),
    state: visibleDeep(page),
    nextOffset: next < pieces.length ? next : null,
  };
}
