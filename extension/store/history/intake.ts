// Takes in the chats of one file as its reader yields them. A new chat, or one that only this file feeds, goes to the
// vault piece by piece, so memory stays flat. Any other is gathered whole and merged with the stored session.
import { branchKey, mergeSessions } from '../../core/history/merge.js';
import type { SessionSummary } from '../../core/history/summary.js';
import { titleOf } from '../../core/history/title.js';
import { redact, redactDeep } from '../../core/text/redact.js';
import { joinPiece, type SessionPiece } from '../../core/transcript/piece.js';
import type { Session } from '../../core/transcript/session.js';
import type { CopyKeeper, TranscriptFile } from './copy-keeper.js';
import type { HasVault } from './layout.js';
import type { Manifest } from './manifest.js';
import { findInheritance, recognise, type Recognition } from './recognise.js';
import { saveSession, type Saving } from './save.js';
import { loadFromManifest } from './sessions.js';

export interface Taken {
  chat: number;
  before: SessionSummary | null;
  manifest: Manifest;
  /** No turn before this one changed. Null when none did. */
  fromTurn: number | null;
  /** The session holds exactly this file's turns. */
  isMirror: boolean;
}

export class Intake {
  readonly taken = new Map<number, Taken>();
  readonly forgotten = new Set<number>();
  readonly unchosen = new Set<number>();
  private readonly gathering = new Map<number, Session>();

  /** `mirrors`: by position, the sessions that hold exactly what this file held before it grew. */
  constructor(
    private readonly project: HasVault,
    private readonly file: TranscriptFile,
    private readonly keeper: CopyKeeper,
    private readonly mirrors: ReadonlyMap<number, Manifest>,
    private readonly choose: (session: Session, chat: number) => boolean,
  ) {}

  take(raw: SessionPiece): void {
    const { chat, fromTurn } = raw;
    if (this.forgotten.has(chat) || this.unchosen.has(chat)) return;
    const gathered = this.gathering.get(chat);
    if (!gathered && !this.taken.has(chat) && !this.choose(raw.session, chat)) return void this.unchosen.add(chat);
    const session = redactDeep(raw.session);
    if (gathered) return void this.gathering.set(chat, joinPiece(gathered, { ...raw, session }));

    const mirror = this.taken.get(chat)?.manifest ?? this.mirrors.get(chat);
    if (mirror) return this.follow(chat, mirror, session, fromTurn);
    if (!session.turns.length) return;
    const recognition = recognise(this.project, session);
    // Only a log comes in several pieces.
    if (recognition.kind === 'known' && session.format.endsWith('-log')) this.gathering.set(chat, session);
    else this.settle(chat, session, recognition);
  }

  finish(): void {
    for (const [chat, session] of this.gathering) this.settle(chat, session, recognise(this.project, session));
  }

  /** The file's word is final here, even when it has fewer turns than before: the user rewound the chat. */
  private follow(chat: number, previous: Manifest, session: Session, from: number): void {
    const { id, inherited, title, turns } = previous.summary;
    if (from === 1 && !session.turns.length) return void this.note(chat, previous, previous, null, false);
    const end = from - 1 + session.turns.length;
    const lost = end < turns ? loadFromManifest(this.project, previous, { from: end + 1, to: end + 2 }).turns : [];
    const undone = lost.length ? [...previous.undone, branchKey(lost)] : previous.undone;
    const titled = { ...session, title: from === 1 || session.title ? this.titleOf(session, chat) : title };
    this.save(chat, { id, session: titled, from, inherited, undone, previous }, true);
  }

  private settle(chat: number, session: Session, recognition: Recognition): void {
    if (recognition.kind === 'forgotten') return void this.forgotten.add(chat);
    if (recognition.kind === 'new') {
      const { id } = recognition;
      const titled = { ...session, title: this.titleOf(session, chat) };
      const inherited = findInheritance(this.project, id, session);
      return this.save(chat, { id, session: titled, from: 1, inherited, undone: [], previous: null }, true);
    }
    const { manifest: previous, stored, overlap } = recognition;
    const isNewer = this.isNewer(session, stored, previous.summary);
    const { session: merged, undone } = mergeSessions(stored, session, overlap, { isNewer, undone: previous.undone });
    const { id, inherited } = previous.summary;
    const titled = { ...merged, title: this.titleOf(merged, chat) };
    const isMirror = merged.format === session.format && overlap?.incomingStart === 0 && !overlap.storedStart;
    const holdsAll =
      merged.turns.length === session.turns.length && merged.turns.at(-1)?.text === session.turns.at(-1)?.text;
    this.save(chat, { id, session: titled, from: 1, inherited, undone, previous }, isMirror && holdsAll);
  }

  private isNewer(incoming: Session, stored: Session, { writtenAt }: SessionSummary): boolean {
    const [theirs, ours] = [incoming, stored].map(({ turns }) => turns.findLast((turn) => turn.timestamp)?.timestamp);
    if (theirs && ours && theirs !== ours) return Date.parse(theirs) > Date.parse(ours);
    return this.file.modifiedMs >= Date.parse(writtenAt);
  }

  private titleOf(session: Session, chat: number): string {
    return titleOf(session, chat || this.file.kind === 'pasted' ? null : this.file.name);
  }

  private save(chat: number, saving: Omit<Saving, 'file' | 'copies'>, isMirror: boolean): void {
    const { name, path, modifiedMs, kind } = this.file;
    const { id, previous, session, undone } = saving;
    const isWhole = isMirror && previous?.summary.format === session.format && undone.length === previous.undone.length;
    const { manifest, fromTurn } = saveSession(this.project, {
      ...saving,
      file: {
        source: redact(name),
        path: kind === 'saved' ? path : null,
        writtenAt: new Date(modifiedMs).toISOString(),
      },
      copies: (isChanged) => this.keeper.copiesFor(id, previous?.copies ?? [], { isChanged, isWhole }),
    });
    this.note(chat, previous, manifest, fromTurn, isMirror);
  }

  private note(
    chat: number,
    previous: Manifest | null,
    manifest: Manifest,
    from: number | null,
    isMirror: boolean,
  ): void {
    const earlier = this.taken.get(chat);
    const first = Math.min(earlier?.fromTurn ?? Infinity, from ?? Infinity);
    const before = earlier ? earlier.before : (previous?.summary ?? null);
    this.taken.set(chat, { chat, before, manifest, fromTurn: first === Infinity ? null : first, isMirror });
  }
}
