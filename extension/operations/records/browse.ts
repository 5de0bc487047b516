import * as z from 'zod';
import { describeAge } from '../../core/records/age.js';
import { differenceBetween } from '../../core/records/difference.js';
import { oneLine } from '../../core/records/digest.js';
import { entryLines } from '../../core/records/lines.js';
import { renderRecord } from '../../core/records/markdown.js';
import { headline, ofKind, RECORD_KINDS, sameTextKey, type Checkpoint } from '../../core/records/record.js';
import { standingIds, statedRows } from '../../core/records/rows.js';
import { liveRecords } from '../../core/records/standing.js';
import { Refusal } from '../../core/refusal.js';
import { frameRecord } from '../../core/text/frame.js';
import { cutMiddle } from '../../core/text/tokens.js';
import { deletedRecords } from '../../store/records/deleted.js';
import { changedFiles } from '../../store/records/fingerprints.js';
import { findRecord, listRecords, type RecordList } from '../../store/records/list.js';
import { defineOperation } from '../operation.js';
import { claimChecker, renderBroken } from './cited.js';
import { idField, optionalText } from './fields.js';

const all = z.boolean().optional().describe('Include what was retired, superseded or deleted.');
const row = (text: string): string => cutMiddle(oneLine(text), 50);

export const browseRecords = defineOperation({
  summary: 'List the records, newest first, and name any file that cannot be read.',
  input: z.object({ kind: z.enum(RECORD_KINDS).optional().describe('Only this kind.'), all }),
  readOnly: true,
  commandLine: { examples: ['records list --kind checkpoint'] },
  run(input, { project }) {
    const { records, broken } = listRecords(project);
    const standing = standingIds(records);
    const listed = records
      .filter(({ id, kind }) => (input.kind ?? kind) === kind && (input.all || standing.has(id)))
      .map((record) => ({ ...record, superseded: !record.retired && !standing.has(record.id) }));
    return {
      records: listed,
      broken,
      deleted: input.all ? deletedRecords(project) : [],
      folder: project.layout.records,
    };
  },
  render({ records, broken, deleted }, style) {
    const rows = records.map((record) => {
      const marks = (['pinned', 'retired', 'superseded'] as const).filter((mark) => record[mark]);
      const facts = [describeAge(record.created, Date.now()), ...marks].join(', ');
      return `${style.strong(oneLine(record.id))}  ${record.kind.padEnd(11)} ${row(headline(record))} ${style.faint(`(${facts})`)}`;
    });
    const gone = deleted.map(({ id, name }) => oneLine(`${id} deleted: ${name}`));
    return [...(rows.length ? rows : ['No records.']), ...gone, ...renderBroken(broken)].join('\n');
  },
});

export const ruledOut = defineOperation({
  summary: 'List the stated dead ends, those in checkpoints included.',
  input: z.object({ all }),
  readOnly: true,
  commandLine: { examples: ['records ruled-out'] },
  run(input, { project }) {
    const { records, broken } = listRecords(project);
    const deadEnds = statedRows(records)
      .filter(({ kind, gone }) => kind === 'dead-end' && (input.all || !gone))
      .map((one) => {
        const { id, head: approach, detail: outcome, at, files, gone, path } = one;
        return { id, approach, outcome, at, files, changed: changedFiles(project, one), retired: Boolean(gone), path };
      });
    return { deadEnds, broken };
  },
  render({ deadEnds, broken }, style) {
    const rows = deadEnds.map(
      ({ id, approach, outcome, retired }) =>
        `${style.strong(oneLine(id))}  ${row(approach)} → ${row(outcome)}${retired ? ' (retired)' : ''}`,
    );
    return [...(rows.length ? rows : ['Nothing is ruled out.']), ...renderBroken(broken)].join('\n');
  },
});

export const showRecord = defineOperation({
  summary: 'Show one record in full.',
  input: z.object({ id: idField }),
  readOnly: true,
  commandLine: { positionals: ['id'], examples: ['records show 3f9a2c1b'] },
  run({ id }, { project }) {
    const record = findRecord(listRecords(project), id);
    if (record.kind !== 'checkpoint') return { record, doubts: [] };
    const warn = claimChecker(project, record);
    const claims = entryLines(record, 'verified').map((line) => ({ claim: line.text, warning: warn(line) }));
    return { record, doubts: claims.filter(({ warning }) => warning) };
  },
  render: ({ record, doubts }) =>
    frameRecord([record.path, renderRecord(record), ...doubts.map(({ warning }) => warning)].join('\n')),
});

function checkpointNamed(list: RecordList, id: string | undefined): Checkpoint {
  const [found] = ofKind(id ? [findRecord(list, id)] : liveRecords(list.records), 'checkpoint');
  if (found) return found;
  throw new Refusal(
    'no_checkpoint',
    `${id ? `${id} is not a checkpoint` : 'There is no checkpoint yet'}. Run \`baton records list --kind checkpoint\` to see them.`,
  );
}

export const compareCheckpoints = defineOperation({
  summary: 'Show what changed between two checkpoints.',
  input: z.object({
    from: optionalText('The earlier one. Default: the one before, of the same task if there is one.'),
    to: optionalText('The later one. Default: the newest.'),
  }),
  readOnly: true,
  commandLine: { positionals: ['from', 'to'], examples: ['records diff', 'records diff 3f9a2c1b 77d0e4aa'] },
  run(input, { project }) {
    const list = listRecords(project);
    const later = checkpointNamed(list, input.to);
    const before = ofKind(liveRecords(list.records), 'checkpoint').filter(({ created }) => created < later.created);
    const previous = before.find(({ task }) => sameTextKey(task) === sameTextKey(later.task)) ?? before[0];
    const earlier = input.from ? checkpointNamed(list, input.from) : previous;
    return { from: earlier?.id ?? null, to: later.id, changes: differenceBetween(earlier, later) };
  },
  render({ from, to, changes }, style) {
    const lines = changes.flatMap(({ field, removed, added }) => [
      style.strong(field),
      ...removed.map((text) => style.faint(`  - ${oneLine(text)}`)),
      ...added.map((text) => `  + ${oneLine(text)}`),
    ]);
    return [`${from ?? 'start'} → ${to}`, ...(lines.length ? lines : ['No difference.'])].join('\n');
  },
});
