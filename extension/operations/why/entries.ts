// A file's story as a list of cited entries, most relevant first.
import { asChange, byRelevance, type Change } from '../../core/why/change.js';
import { requestInFull, requestLabel } from '../../core/why/labels.js';
import { DISTINCTIVE, isProse, tokensOf, weigh } from '../../core/why/tokens.js';
import type { FileRecord } from '../../store/why/file-records.js';
import type { Story } from './story.js';

export interface Entry {
  kind: 'edit' | FileRecord['kind'];
  text: string;
  /** False where the file or the line is inferred. */
  certain: boolean;
  /** Its citation. */
  source: string;
  timestamp: string | null;
  session?: string | undefined;
  turn?: number | undefined;
  /** Of a record. */
  id?: string;
  request?: string | null;
  reason?: string | null;
  /** The file's name at the time of an edit. */
  path?: string;
}

/** Changes of a file that come before its records. */
const LEADING_CHANGES = 1;

function editEntry(change: Change): Entry {
  const { session, turn, at, path, certain, request, reason, deleted } = change;
  const parts = [request && `${requestLabel(change)}: ${requestInFull(request)}`, reason && `Reason: ${reason}`].filter(
    Boolean,
  );
  const notes = [
    !certain && 'This is likely the edit; the transcript does not show it for certain.',
    deleted && 'It deleted the file.',
  ];
  const text = [...(parts.length ? parts : ['No request or reason was recorded.']), ...notes.filter(Boolean)].join(
    '\n',
  );
  const source = `session ${session} turn ${turn}`;
  return {
    kind: 'edit',
    text,
    certain,
    source,
    timestamp: at,
    session,
    turn,
    request: request?.text ?? null,
    reason,
    path,
  };
}

function recordEntry({ id, kind, text, source, at, session, turn }: FileRecord): Entry {
  return { kind, text, certain: true, source, timestamp: at, id, session, turn };
}

/** Stated before mined, and a dead end before a decision. What was said nearest to `near` leads. */
export function rankRecords(records: FileRecord[], near?: Change): FileRecord[] {
  const rank = ({ session, turn = 0, mined, pinned, kind }: FileRecord): number =>
    (near && session === near.session && Math.abs(turn - near.turn) <= 2 ? 4 : 0) +
    (!mined || pinned ? 2 : 0) +
    Number(kind === 'dead-end');
  return [...records].sort((a, b) => rank(b) - rank(a));
}

function withRecords(changes: Change[], records: FileRecord[], near?: Change): Entry[] {
  // A mined decision is often the very sentence that serves as an edit's reason.
  const fresh = rankRecords(records, near).filter(
    ({ mined, kind, text }) => !(mined && kind === 'decision' && changes.some(({ reason }) => reason?.includes(text))),
  );
  const isWeighty = ({ mined, pinned, files }: FileRecord): boolean => !mined || pinned || files.length > 0;
  const edits = changes.map(editEntry);
  return [
    ...edits.slice(0, LEADING_CHANGES),
    ...fresh.filter((record) => near ?? isWeighty(record)).map(recordEntry),
    ...edits.slice(LEADING_CHANGES),
    ...fresh.filter((record) => !(near ?? isWeighty(record))).map(recordEntry),
  ];
}

export function fileEntries({ changes, records }: Story): Entry[] {
  return withRecords(byRelevance(changes), records);
}

/** `line` counts from 1, and `source` is its text. */
export function lineEntries(
  { edits, claims, changes, records }: Story,
  path: string,
  line: number,
  source: string,
): Entry[] {
  const claim = claims[line - 1];
  const edit = claim && edits[claim.edit];
  const aboutFile = (near?: Change): FileRecord[] =>
    records.filter(
      ({ mined, files, session, turn = 0 }) =>
        !mined ||
        files.length > 0 ||
        (session === near?.session && turn <= (near?.turn ?? 0) && turn >= (near?.request?.turn ?? 0)),
    );
  if (edit) {
    const change = asChange({ ...edit, certain: edit.certain && claim.certain }, [claim.edit], 1);
    return withRecords([change], aboutFile(change), change);
  }
  // An edit whose text the transcript leaves out may have written any line, but says nothing of a common one.
  const isBlind = (change: Change): boolean =>
    !change.deleted && change.edits.some((at) => edits[at]?.written === undefined);
  const blind = weigh(tokensOf(source, isProse(path))) >= DISTINCTIVE ? changes.filter(isBlind) : [];
  return withRecords(
    blind.map((change) => ({ ...change, certain: false })),
    aboutFile(),
  );
}
