import type { Compaction, Format, Session, Turn } from '../transcript/session.js';
import { markOf } from './outline.js';
import type { Overlap } from './overlap.js';

export interface Standing {
  /** The incoming transcript was written after the stored one. */
  isNewer: boolean;
  /** Keys of the first turns of branches known to be undone. */
  undone: string[];
}

export interface Merged {
  session: Session;
  undone: string[];
}

/** A log has edits, statuses and usage that an export of the same chat lacks. */
const detailOf = (format: Format): number => (format.endsWith('-log') ? 1 : 0);

/** Joins two transcripts of one chat. Only an undo takes turns away. */
export function mergeSessions(stored: Session, incoming: Session, overlap: Overlap | null, standing: Standing): Merged {
  const detail = detailOf(incoming.format) - detailOf(stored.format);
  const leads = detail > 0 || (detail === 0 && standing.isNewer);
  const { turns, undone } = overlap
    ? splice(stored.turns, incoming.turns, overlap, { ...standing, detail, isLog: detailOf(incoming.format) > 0 })
    : { turns: chain(stored.turns, incoming.turns, detail, standing.isNewer), undone: standing.undone };
  const taken = new Set(incoming.turns);
  const [main, other] = leads && turns.some((turn) => taken.has(turn)) ? [incoming, stored] : [stored, incoming];
  const session: Session = {
    ...main,
    hostId: main.hostId ?? other.hostId,
    title: main.title ?? other.title,
    cwd: main.cwd ?? other.cwd,
    branch: main.branch ?? other.branch,
    model: main.model ?? other.model,
    turns: turns.map((turn, at) => ({ ...turn, index: at + 1 })),
    compactions: carryCompactions(turns, [stored, incoming]),
  };
  return { session, undone };
}

/** Parts of one chat that share no turn, as when a host goes on in a new file. */
function chain(stored: Turn[], incoming: Turn[], detail: number, isNewer: boolean): Turn[] {
  if (detail) return detail > 0 ? incoming : stored;
  return isNewer ? [...stored, ...incoming] : [...incoming, ...stored];
}

function splice(
  stored: Turn[],
  incoming: Turn[],
  { storedStart, incomingStart, length }: Overlap,
  { detail, isLog, isNewer, undone }: Standing & { detail: number; isLog: boolean },
): { turns: Turn[]; undone: string[] } {
  const takesStart = detail && storedStart && incomingStart ? detail > 0 : incomingStart > storedStart;
  const before = takesStart ? incoming.slice(0, incomingStart) : stored.slice(0, storedStart);
  const storedRest = stored.slice(storedStart + length);
  const incomingRest = incoming.slice(incomingStart + length);
  // A transcript's last turn may be unfinished, so it yields to one that is followed by more.
  const goesOn = Math.sign(incomingRest.length) - Math.sign(storedRest.length);
  const shared = stored.slice(storedStart, storedStart + length).map((turn, at) => {
    const rival = incoming[incomingStart + at] ?? turn;
    // An equally full turn of a log may still have newer usage; that of an export differs only in its layout.
    return (detail || (at === length - 1 ? goesOn : 0) || gainOver(rival, turn) || Number(isLog && isNewer)) > 0
      ? rival
      : turn;
  });
  const join = (rest: Turn[], dropped: Turn[]): { turns: Turn[]; undone: string[] } => ({
    turns: [...before, ...shared, ...rest],
    undone: dropped.length ? [...new Set([...undone, branchKey(dropped)])] : undone,
  });
  if (!incomingRest.length || undone.includes(branchKey(incomingRest))) return join(storedRest, []);
  if (!storedRest.length) return join(incomingRest, []);
  if (isStub(incomingRest, storedRest)) return join(storedRest, []);
  if (isStub(storedRest, incomingRest)) return join(incomingRest, []);
  return (detail ? detail > 0 : isNewer) ? join(incomingRest, storedRest) : join(storedRest, incomingRest);
}

/** One last turn that differs is likelier a file that was cut off than an undo, unless it is a reply made again. */
function isStub([turn, next]: Turn[], [rival, rivalNext]: Turn[]): boolean {
  if (!turn || !rival || next) return false;
  const opening = (each: Turn): string | undefined => markOf(each).parts[0]?.[0];
  return Boolean(rivalNext) || (opening(turn) === opening(rival) && gainOver(rival, turn) >= 0);
}

/** A prompt is often sent again after an undo, so the reply is part of the key. */
export function branchKey(branch: Turn[]): string {
  return branch
    .slice(0, 2)
    .map((turn) => markOf(turn).key)
    .join('');
}

function gainOver(rival: Turn, turn: Turn): number {
  const measures = (each: Turn): number[] => [
    (markOf(each).letters ?? '').length,
    each.edits.length + each.errors.length + each.viewed.length + (each.unnamedEdits ?? 0),
    each.commands.length + each.commands.filter(({ status }) => status !== 'unknown').length,
  ];
  const [gains, present] = [measures(rival), measures(turn)];
  return gains.reduce((sum, measure, at) => sum + measure - (present[at] ?? 0), 0);
}

/** Each compaction follows its turn to that turn's new place. */
function carryCompactions(turns: Turn[], sessions: Session[]): Compaction[] {
  const places = new Map(turns.map((turn, at) => [turn, at + 1]));
  const carried = sessions.flatMap((session) =>
    session.compactions.flatMap((compaction) => {
      const turn = session.turns[Math.max(compaction.turn, 1) - 1];
      const place = turn && places.get(turn);
      return place ? [{ ...compaction, turn: compaction.turn ? place : place - 1 }] : [];
    }),
  );
  return carried.sort((a, b) => a.turn - b.turn);
}
