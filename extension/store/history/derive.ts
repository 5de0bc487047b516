// Brings what is derived from sessions, the engram and the mined items, in step with changes to the vault.
import { rmSync } from 'node:fs';
import type { Change } from '../engram/indexing.js';
import type { StoredSession } from '../../core/transcript/session.js';
import type { Project } from '../project/project.js';
import type { Taken } from './intake.js';
import { abandonedMarks, markUnfinished } from './leftovers.js';
import { readManifest } from './manifest.js';
import { loadSession } from './sessions.js';

/** Each commit to the engram has a fixed cost, so small sessions share one. A piece holds up to about 256 KB. */
const PIECES_PER_LOAD = 16;
const CHARACTERS_PER_COMMIT = 4_000_000;

export class Derivation {
  private batch: (Change & { session: StoredSession })[] = [];
  private characters = 0;
  private readonly unmined = new Set<string>();

  private mark: string | null = null;

  constructor(private readonly project: Project) {}

  /** Call before the vault changes. If this run is cut short, the mark tells the next import to catch up. */
  begin(): void {
    this.mark ??= markUnfinished(this.project);
  }

  async add(taken: Taken[], signal?: AbortSignal): Promise<void> {
    for (const { manifest, before, fromTurn } of taken) {
      if (fromTurn === null) continue;
      const { id, revision, turns } = manifest.summary;
      this.unmined.add(id);
      const ends = manifest.pieces.filter(({ to }) => to >= fromTurn).map(({ to }) => to);
      let previousRevision = before?.revision ?? null;
      for (let from = fromTurn, load = 1; from <= turns; load++) {
        signal?.throwIfAborted();
        // Whoever changed the session since will index it.
        if (readManifest(this.project, id)?.summary.revision !== revision) break;
        const to = ends[load * PIECES_PER_LOAD - 1] ?? turns;
        // Read back, not kept from the import: a file's turns can outgrow memory, and this is a fortieth of the work.
        const session = loadSession(this.project, id, { from, to });
        // A session that is indexed in part must not pass for a whole one.
        const reached = to === turns ? revision : `${revision} to ${to}`;
        this.batch.push({ session, revision: reached, fromTurn: from, previousRevision });
        this.characters += session.turns.reduce((sum, turn) => sum + turn.text.length + 500 * turn.edits.length, 0);
        if (to < turns || this.characters > CHARACTERS_PER_COMMIT) await this.index();
        [from, previousRevision] = [to + 1, reached];
      }
    }
  }

  async index(): Promise<void> {
    const batch = this.batch.filter(({ session }) => readManifest(this.project, session.id));
    this.batch = [];
    this.characters = 0;
    if (batch.length) await (await import('../engram/indexing.js')).indexSessions(this.project, batch);
  }

  async finish(): Promise<void> {
    await this.index();
    const ids = [...this.unmined].filter((id) => readManifest(this.project, id));
    this.unmined.clear();
    if (ids.length) await (await import('../mining/refresh.js')).mineSessions(this.project, ids);
    if (this.mark) rmSync(this.mark, { force: true });
    this.mark = null;
  }

  /** Does what runs that were killed or cancelled left undone. */
  async catchUp(signal: AbortSignal): Promise<void> {
    const marks = abandonedMarks(this.project).filter((mark) => mark !== this.mark);
    if (!marks.length) return;
    await (await import('../engram/indexing.js')).catchUpIndex(this.project, { signal });
    await (await import('../mining/refresh.js')).catchUpMining(this.project);
    for (const mark of marks) rmSync(mark, { force: true });
  }
}
