import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { extendLandmarks, landmarksOf } from '../../core/history/outline.js';
import { summarySchema, type SessionSummary } from '../../core/history/summary.js';
import type { Session, Turn } from '../../core/transcript/session.js';
import { listFolder } from '../disk/read.js';
import { writeJson } from '../disk/write.js';
import { changeInCatalog } from './catalog.js';
import { digest, sessionFolder, type HasVault } from './layout.js';
import { MANIFEST_FILE, manifestPath, type Manifest } from './manifest.js';
import { readPieces, writePieces } from './pieces.js';

export interface Saving extends Pick<Manifest, 'undone'> {
  id: string;
  /** Redacted. Its turns replace the stored ones from turn number `from` on. */
  session: Session & { title: string };
  from: number;
  file: Pick<SessionSummary, 'source' | 'path' | 'writtenAt'>;
  inherited: SessionSummary['inherited'];
  previous: Manifest | null;
  copies(isChanged: boolean): string[];
}

export interface Saved {
  manifest: Manifest;
  /** No turn before this one changed. Null when none did. */
  fromTurn: number | null;
}

/** The caller holds the history lock. */
export function saveSession(project: HasVault, saving: Saving): Saved {
  const { id, session, from, previous } = saving;
  const folder = sessionFolder(project, id);
  const before = previous?.pieces ?? [];
  // The piece that holds the turn before `from` is reopened, so that it fills up.
  const kept = before.filter((piece) => piece.to < from - 1);
  const reopened = readPieces(folder, from > 1 ? before.slice(kept.length, kept.length + 1) : []);
  const turns = [...reopened.turns.filter(({ index }) => index < from), ...session.turns];
  const compactions = [
    ...reopened.compactions.filter(({ turn }) => Math.max(turn, 1) < from),
    ...session.compactions.filter(({ turn }) => Math.max(turn, 1) >= from),
  ];
  const pieces = [...kept, ...writePieces(folder, { turns, compactions }, before)];

  const revision = digest([session.format, session.title, ...pieces.map(({ file }) => file)].join('\n'));
  const isChanged = revision !== previous?.summary.revision;
  const summary = summarise(saving, turns, revision);
  const landmarks = previous && kept.length ? extendLandmarks(previous.landmarks, turns) : landmarksOf(turns);
  const copies = saving.copies(isChanged);
  const manifest: Manifest = { summary, landmarks, pieces, copies, undone: saving.undone };
  const firstNew = pieces.find(({ file }, at) => file !== before[at]?.file);
  const fromTurn = Math.max(from, firstNew?.from ?? summary.turns);

  if (JSON.stringify(manifest) !== JSON.stringify(previous)) commitManifest(project, manifest);
  return { manifest, fromTurn: isChanged ? fromTurn : null };
}

function summarise(
  { id, session, file, inherited, previous }: Saving,
  turns: Turn[],
  revision: string,
): SessionSummary {
  const old = previous?.summary;
  const isStillThere = !file.path || (old?.path && old.path !== file.path && existsSync(old.path));
  // A copy that adds nothing does not become the session's source, nor make it look recent.
  const origin = old?.revision === revision ? (isStillThere ? old : { ...old, path: file.path }) : file;
  const lastTime = turns.findLast(({ timestamp }) => timestamp)?.timestamp;
  const endsWithoutTime = turns.slice(-2).every(({ timestamp }) => !timestamp);
  const logged = [...turns.map((turn) => turn.contextTokens), ...session.compactions.map((each) => each.tokensBefore)];
  return summarySchema.parse({
    ...session,
    id,
    source: origin.source,
    path: origin.path,
    writtenAt: origin.writtenAt,
    startedAt: turns[0]?.index === 1 ? turns[0].timestamp : (old?.startedAt ?? null),
    updatedAt: lastTime && !endsWithoutTime ? lastTime : origin.writtenAt,
    turns: turns.at(-1)?.index ?? 0,
    peakTokens: logged.reduce<number>((most, tokens) => Math.max(most, tokens ?? 0), old?.peakTokens ?? 0),
    revision,
    inherited,
  });
}

export function commitManifest(project: HasVault, manifest: Manifest): void {
  const { summary, landmarks, pieces } = manifest;
  changeInCatalog(project, summary.id, () => {
    writeJson(manifestPath(project, summary.id), manifest);
    return { summary, landmarks };
  });
  const folder = sessionFolder(project, summary.id);
  const needed = new Set([MANIFEST_FILE, 'cache', ...pieces.map(({ file }) => file)]);
  for (const name of listFolder(folder)) if (!needed.has(name)) rmSync(join(folder, name), { force: true });
}
