// What still stands: the records that are neither retired nor superseded.
import type { Line } from './line.js';
import { entryLines, recordLine } from './lines.js';
import { ofKind, sameTextKey, type Checkpoint, type StatedRecord } from './record.js';

/** "The port is 3000": a subject, and a short value with a figure or code in it. */
const VALUE = /^(.{3,60}?)(?: is| are| =|:) (?:now )?(?:(?:set to|at|on) )?(?=.*[\d`])\S+(?: \S+)?(?: now)?$/;
const CHOICE =
  /^(?:we )?(?:use|choose|chose|keep|prefer|go with|switch to) (?:the |an? )?(.{2,60}?)(?: (for .+?))?(?:,| because | instead of | rather than |$)/;
const REPLACED =
  /\b(?:instead of|rather than|no longer use|stop using) (?:the |an? )?(.{2,60}?)(?: (for .+?))?(?:,| because |$)/;

/** `records` are newest first, here and below. */
export function liveRecords(records: StatedRecord[]): StatedRecord[] {
  const active = records.filter((record) => !record.retired);
  const replaced = new Set(active.map((record) => record.supersedes));
  return active.filter((record) => !replaced.has(record.id));
}

export const isOnBranch = (record: { branch?: string | null | undefined }, branch: string | null): boolean =>
  !record.branch || !branch || record.branch === branch;

/** The latest checkpoint of each task on each branch, those of `branch` first. */
export function latestCheckpoints(records: StatedRecord[], branch: string | null): Checkpoint[] {
  const latest = new Map<string, Checkpoint>();
  for (const checkpoint of ofKind(liveRecords(records), 'checkpoint')) {
    const key = `${checkpoint.branch} ${sameTextKey(checkpoint.task)}`;
    if (!latest.has(key)) latest.set(key, checkpoint);
  }
  return [...latest.values()].sort((a, b) => Number(isOnBranch(b, branch)) - Number(isOnBranch(a, branch)));
}

/** The notes that no checkpoint has folded in, and pinned ones. */
export function looseNotes(records: StatedRecord[], branch: string | null): StatedRecord[] {
  const folded = new Set(ofKind(records, 'checkpoint').flatMap((one) => (one.retired ? [] : (one.folded ?? []))));
  return ofKind(liveRecords(records), 'note').filter(
    (note) => note.pinned || (!folded.has(note.id) && isOnBranch(note, branch)),
  );
}

/** What outlives a task. An automatic checkpoint adds nothing: its entries are mined items, under the user's verdicts. */
export function durableLines(records: StatedRecord[]): Line[] {
  return withoutSuperseded(
    liveRecords(records).flatMap((record) => {
      if (record.kind !== 'checkpoint') return record.kind === 'note' ? [] : [recordLine(record)];
      return record.automatic ? [] : [...entryLines(record, 'failed'), ...entryLines(record, 'decisions')];
    }),
  );
}

/** Drops repeats, a value that a newer line sets anew, and a choice that a newer line replaces. */
export function withoutSuperseded(lines: Line[]): Line[] {
  const said = new Set<string>();
  const replaced = new Map<string, string | undefined>();
  return lines.filter((line) => {
    const text = sameTextKey(line.text);
    const keys = [`${line.kind} ${text}`];
    let outdated = false;
    if (line.kind === 'memory' || line.kind === 'decision') {
      const subject = VALUE.exec(sameTextKey(line.head))?.[1];
      if (subject) keys.push(`value ${subject.replace(/^(the|our) /, '')}`);
      const [, chosen, use] = CHOICE.exec(text) ?? [];
      outdated = chosen !== undefined && replaced.has(chosen) && replaced.get(chosen) === use;
      const [, former, formerUse] = REPLACED.exec(text) ?? [];
      if (former && !outdated) replaced.set(former, formerUse ?? use);
    }
    const stands = !said.has(keys[0] ?? '') && (line.pinned || !(outdated || keys.some((key) => said.has(key))));
    for (const key of keys) said.add(key);
    return stands;
  });
}

/** Where a checkpoint left its task. */
export function openLines(checkpoint: Checkpoint): Line[] {
  const { id, next } = checkpoint;
  const step: Line[] = next
    ? [{ ...recordLine(checkpoint), id: `${id}.next`, kind: 'next', text: next, head: next }]
    : [];
  return [...step, ...(['blockers', 'questions', 'verified'] as const).flatMap((list) => entryLines(checkpoint, list))];
}

/** What `from` links to with `[[id]]` or `[[file name]]`, one step away. */
export function linkedLines(from: Line[], records: StatedRecord[]): Line[] {
  const targets = new Set(
    from.flatMap(({ text }) => [...text.matchAll(/\[\[([^\]|#]{1,200})/g)].map((link) => link[1]?.trim())),
  );
  if (!targets.size) return [];
  const isTarget = ({ id, path }: StatedRecord): boolean =>
    targets.has(id) || targets.has(path.slice(path.lastIndexOf('/') + 1, -3));
  return liveRecords(records).filter(isTarget).map(recordLine);
}
