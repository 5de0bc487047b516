import { extendCopy, fileExtends, readCopy, removeCopy, type Copy } from './copies.js';
import { digest, type HasVault } from './layout.js';

export interface TranscriptFile {
  path: string;
  /** What the user calls it. */
  name: string;
  bytes: number;
  modifiedMs: number;
  /** Pasted text, and a raw copy that is read again, lie in a file only meanwhile. */
  kind: 'saved' | 'pasted' | 'restored';
}

/** Decides which raw copy holds one file's bytes: one that the file extends, else a new one, or none if it adds nothing. */
export class CopyKeeper {
  private copy: Copy | null;
  private readonly holders = new Set<string>();
  private isNeeded = false;
  /** For each older copy, the sessions that no longer need it. */
  private readonly outgrown = new Map<string, Set<string>>();

  /** `extended` is a copy that the file is already known to extend. */
  constructor(
    private readonly project: HasVault,
    private readonly file: TranscriptFile,
    extended: Copy | null,
  ) {
    this.copy = extended;
    this.isNeeded = extended !== null;
  }

  /** The copies that a session's manifest should name. `isWhole`: this file holds all that its last copy does. */
  copiesFor(id: string, listed: string[], { isChanged, isWhole }: { isChanged: boolean; isWhole: boolean }): string[] {
    const sound = listed.flatMap((each) => readCopy(this.project, each) ?? []);
    const copy = (this.copy ??=
      sound.findLast((each) => each.bytes <= this.file.bytes && fileExtends(this.project, each, this.file.path)) ??
      this.blank());
    this.holders.add(id);
    const last = sound.at(-1);
    if (!isChanged && last && last.id === listed.at(-1) && last.id !== copy.id) return listed;
    this.isNeeded = true;
    if (isWhole && last && last.id !== copy.id) {
      this.outgrown.set(last.id, (this.outgrown.get(last.id) ?? new Set<string>()).add(id));
    }
    return [...sound.map((each) => each.id).filter((each) => each !== copy.id), copy.id];
  }

  /** Stores the bytes that are not stored yet, and returns the copy's id. */
  keep(): string | null {
    if (!this.copy || !this.isNeeded) return null;
    const sessions = [...new Set([...this.copy.sessions, ...this.holders])];
    extendCopy(
      this.project,
      { ...this.copy, sessions, modifiedMs: this.file.modifiedMs },
      this.file.path,
      this.file.bytes,
    );
    for (const [id, done] of this.outgrown) {
      if (readCopy(this.project, id)?.sessions.every((session) => done.has(session))) removeCopy(this.project, id);
    }
    return this.copy.id;
  }

  /** A run that was killed and its rerun choose the same id, so nothing is left over. */
  private blank(): Copy {
    const { path, name, bytes, modifiedMs } = this.file;
    for (let attempt = 0; ; attempt++) {
      const id = digest([path, bytes, modifiedMs, attempt].join('\n'));
      const present = readCopy(this.project, id);
      if (!present) return { id, name, modifiedMs, bytes: 0, storedBytes: 0, sessions: [] };
      if (fileExtends(this.project, present, path)) return present;
    }
  }
}
