import { headline, type RecordContent, type StatedRecord } from './record.js';

const RETRY_WINDOW_MS = 10 * 60_000;
/** What Baton attaches. A retry differs from the first attempt in these alone. */
const ATTACHED = ['id', 'path', 'created', 'updated', 'fingerprints', 'commit', 'uncommitted', 'notes', 'folded'];

function statement(record: RecordContent, passing: boolean): string {
  const ignored = passing ? ATTACHED : [...ATTACHED, 'agent', 'session', 'branch', 'origin', 'pinned'];
  const said = Object.entries(record).filter(([key, value]) => value && !ignored.includes(key));
  return JSON.stringify(said.sort(([a], [b]) => a.localeCompare(b)));
}

/** The record that `content` only repeats. Notes and checkpoints may rightly recur, so for them only a retry counts. */
export function findRepeat(records: StatedRecord[], content: RecordContent): StatedRecord | undefined {
  const passing = content.kind === 'note' || content.kind === 'checkpoint';
  if (content.kind === 'checkpoint' && content.folded?.length) return undefined;
  const replaced = new Set(records.filter((record) => !record.retired).map((record) => record.supersedes));
  const alike = records.filter(
    (record) => record.kind === content.kind && headline(record) === headline(content) && !replaced.has(record.id),
  );
  const isRecent = ({ created }: StatedRecord): boolean =>
    Math.abs(Date.parse(content.created) - Date.parse(created)) < RETRY_WINDOW_MS;
  const candidates = passing
    ? alike
        .filter((record) => record.agent === content.agent)
        .slice(0, 1)
        .filter(isRecent)
    : alike;
  return candidates.find((record) => statement(record, passing) === statement(content, passing));
}
