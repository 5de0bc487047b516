// Stated records and mined items in the one shape that a person's lists show.
import type { DatedItem } from '../mining/carry.js';
import { isStruck, splitEntry, unstrike } from './entries.js';
import { minedLine, type Line } from './line.js';
import { entryLines, recordLine } from './lines.js';
import { RECORD_KINDS, type StatedRecord } from './record.js';
import { durableLines, liveRecords } from './standing.js';

export interface Row extends Omit<Line, 'source'> {
  /** Why agents no longer see it. */
  gone?: 'retired' | 'superseded' | 'dismissed' | 'deleted' | undefined;
  /** Its Markdown file. A mined item has none. */
  path?: string;
  /** The task of the checkpoint that it is an entry of. */
  entryOf?: string;
  /** Short facts, such as a memory's category or whom a checkpoint was handed to. */
  labels: string[];
  /** Who wrote it, and where. */
  written: string[];
  /** The turn that a mined item quotes. */
  quoted?: { session: string; turn: number };
  verdict?: DatedItem['verdict'];
}

/** Checkpoints and notes stand until they are retired or replaced; the rest also yield to what a newer line says. */
export function standingIds(records: StatedRecord[]): Set<string> {
  const passing = liveRecords(records).filter(({ kind }) => kind === 'checkpoint' || kind === 'note');
  return new Set([...passing, ...durableLines(records)].map(({ id }) => id));
}

/** Each record, followed by the dead ends and decisions inside it. */
export function statedRows(records: StatedRecord[]): Row[] {
  const standing = standingIds(records);
  return records.flatMap((record) => {
    const { path, agent, branch, origin } = record;
    const written = [agent, branch, origin && `from ${origin}`].filter((fact): fact is string => Boolean(fact));
    const gone = (id: string, retired: boolean): Row['gone'] =>
      retired ? 'retired' : standing.has(id) ? undefined : 'superseded';
    const own: Row = {
      ...recordLine(record),
      ...particulars(record),
      path,
      written,
      gone: gone(record.id, Boolean(record.retired)),
    };
    if (record.kind !== 'checkpoint' || record.automatic || own.gone) return own;
    const entries = [...entryLines(record, 'failed', true), ...entryLines(record, 'decisions', true)];
    const entryRow = (line: Line): Row => {
      const text = unstrike(line.text);
      const place = { path, written, labels: [], entryOf: record.task };
      return { ...line, ...splitEntry(text), text, ...place, gone: gone(line.id, isStruck(line.text)) };
    };
    return [own, ...entries.map(entryRow)];
  });
}

function particulars(record: StatedRecord): Partial<Row> & Pick<Row, 'labels'> {
  if (record.kind === 'memory') return { labels: [record.category] };
  if (record.kind === 'procedure') {
    const { trap, verify, layer, scope, evidence } = record;
    const detail = `Trap: ${trap}${verify ? `\nVerify: ${verify}` : ''}`;
    return { detail, labels: ['procedure', ...[layer, scope, evidence].flatMap((label) => label ?? [])] };
  }
  if (record.kind !== 'checkpoint') return { labels: record.kind === 'dead-end' ? [] : [record.kind] };
  const labels = [...(record.automatic ? ['automatic'] : []), ...(record.to ? [`handed to ${record.to}`] : [])];
  return { at: record.created, detail: record.next ? `Next: ${record.next}` : (record.state ?? ''), labels };
}

export function minedRow(item: DatedItem & { removed?: Row['gone'] }): Row {
  const { session, turn, role, verdict, removed } = item;
  const line = minedLine(item);
  return {
    ...line,
    // A dead end told in one sentence has that sentence as both its approach and its outcome.
    detail: line.detail === line.head ? '' : line.detail,
    labels: [],
    written: [role === 'user' ? 'said by the user' : 'said by the agent'],
    quoted: { session, turn },
    verdict,
    gone: removed,
  };
}

/** Of a record whose file was deleted, only the name is at hand. */
export function deletedRow({ id, name }: { id: string; name: string }): Row {
  const kind = RECORD_KINDS.find((kind) => name.startsWith(`${kind}-`)) ?? 'note';
  const empty = { detail: '', at: null, files: [], labels: [], written: [], pinned: false, mined: false };
  return { id, kind, text: name, head: name, gone: 'deleted', ...empty };
}
