import { isStruck, splitEntry } from './entries.js';
import { mentionsFile, type Line, type LineKind } from './line.js';
import { headline, lastChanged, type Checkpoint, type StatedRecord } from './record.js';

export const ENTRY_KINDS = {
  failed: 'dead-end',
  decisions: 'decision',
  verified: 'verified',
  blockers: 'blocker',
  questions: 'question',
  commands: 'command',
  notes: 'note',
} as const satisfies Partial<Record<keyof Checkpoint, LineKind>>;
export type EntryList = keyof typeof ENTRY_KINDS;

export function recordLine(record: StatedRecord): Line {
  const head = headline(record);
  const [detail, text] = wording(record, head);
  return {
    id: record.id,
    kind: record.kind,
    text,
    head,
    detail,
    source: `${record.kind} ${record.id}${record.origin ? `, from ${record.origin}` : ''}`,
    at: lastChanged(record),
    files: record.fingerprints ? [...new Set([...record.files, ...Object.keys(record.fingerprints)])] : record.files,
    fingerprints: record.fingerprints,
    pinned: Boolean(record.pinned),
    mined: false,
  };
}

function wording(record: StatedRecord, head: string): [detail: string, text: string] {
  switch (record.kind) {
    case 'dead-end':
      return [record.outcome, `${head} → ${record.outcome}`];
    case 'decision':
      return record.reason ? [record.reason, `${head}, because ${record.reason}`] : ['', head];
    case 'memory':
      return ['', record.category === 'fact' ? head : `${head} (${record.category})`];
    case 'procedure': {
      const fields = (['route', 'trap', 'verify', 'layer', 'scope', 'evidence'] as const).filter(
        (name) => record[name],
      );
      return [record.trap, fields.map((name) => `${name}: ${record[name]}`).join(' | ')];
    }
    case 'checkpoint':
      return [
        '',
        [head, record.state && `State: ${record.state}`, record.next && `Next: ${record.next}`]
          .filter(Boolean)
          .join(' · '),
      ];
    default:
      return ['', head];
  }
}

export function entryLines(checkpoint: Checkpoint, list: EntryList, withStruck = false): Line[] {
  if (!checkpoint[list].length) return [];
  const whole = recordLine(checkpoint);
  const reasoned = list === 'failed' || list === 'decisions';
  return checkpoint[list].flatMap((text, at) => {
    if (isStruck(text) && !withStruck) return [];
    // An entry that names files is about those; only one that names none is credited with the checkpoint's.
    const named = reasoned ? whole.files.filter((file) => mentionsFile(text, file)) : [];
    return {
      ...whole,
      ...(reasoned ? splitEntry(text) : { head: text }),
      id: `${checkpoint.id}.${list}.${at + 1}`,
      kind: ENTRY_KINDS[list],
      text,
      files: named.length || !reasoned ? named : checkpoint.files,
    };
  });
}
