// Brings one transcript file into the vault. Sessions are committed first, then the raw copy, then the note of how far
// the file was read: a run that is killed between them leaves the file to be read again, which is harmless.
import { statSync } from 'node:fs';
import type { Session } from '../../core/transcript/session.js';
import { streamTranscriptFile } from '../transcripts/read.js';
import { canRestart } from '../transcripts/restart.js';
import { readCatalog } from './catalog.js';
import { fileExtends, readCopy, type Copy } from './copies.js';
import { CopyKeeper, type TranscriptFile } from './copy-keeper.js';
import { isDamage, unlessDamaged } from './damage.js';
import { Intake, type Taken } from './intake.js';
import type { HasVault } from './layout.js';
import { readManifest, type Manifest } from './manifest.js';
import { readSource, writeSource, type Source } from './sources.js';

export interface StoreOptions {
  signal?: AbortSignal;
  progress?: (doneBytes: number, totalBytes: number) => void;
  /** Picks among a file's chats. `chat` is the position in the file, from 0. */
  choose?: (session: Session, chat: number) => boolean;
}

export interface StoredFile {
  taken: Taken[];
  forgotten: number;
  problems: string[];
}

type FileName = Pick<TranscriptFile, 'path' | 'name' | 'kind'>;

/** What the file gave last time, if it has not changed since. Needs no lock. */
export function unchangedFile(project: HasVault, path: string): StoredFile | null {
  const source = readSource(project, path);
  const stat = source && statSync(path, { throwIfNoEntry: false });
  if (!source || stat?.size !== source.bytes || stat.mtimeMs !== source.modifiedMs) return null;
  const taken = source.sessions.flatMap(({ id, chat }) => {
    const manifest = unlessDamaged(() => readManifest(project, id));
    return manifest ? [{ chat, before: manifest.summary, manifest, fromTurn: null, isMirror: false }] : [];
  });
  return taken.length === source.sessions.length
    ? { taken, forgotten: source.forgotten, problems: source.problems }
    : null;
}

/** The caller holds the history lock. `madeFrom` is the raw copy that a restored file came from. */
export async function storeFile(
  project: HasVault,
  name: FileName,
  options: StoreOptions,
  madeFrom?: Copy,
): Promise<StoredFile> {
  // A catalog from a newer Baton is refused here, before anything is written.
  readCatalog(project);
  const source = name.kind === 'saved' ? readSource(project, name.path) : null;
  const copy = (source?.copy ? readCopy(project, source.copy) : madeFrom) ?? null;
  try {
    return await readInto(project, name, { source, copy }, options);
  } catch (error) {
    // What the file was to extend is damaged, so it is read as if for the first time.
    if (source && isDamage(error)) return readInto(project, name, { source: null, copy }, options);
    throw error;
  }
}

async function readInto(
  project: HasVault,
  name: FileName,
  { source, copy }: { source: Source | null; copy: Copy | null },
  options: StoreOptions,
): Promise<StoredFile> {
  const { path } = name;
  const { size, mtimeMs } = statSync(path);
  const file = { ...name, bytes: size, modifiedMs: mtimeMs };
  const isAppended = Boolean(source?.restart && canRestart(path, source.restart));
  const isCopyCurrent = isAppended && copy?.bytes === source?.bytes;
  const extended = copy && (isCopyCurrent || fileExtends(project, copy, path)) ? copy : null;
  const mirrors = source && (isAppended || extended) ? mirrorsOf(project, source) : new Map<number, Manifest>();
  const restart = isAppended && mirrors.has(0) ? source?.restart : null;

  const keeper = new CopyKeeper(project, file, extended);
  const intake = new Intake(project, file, keeper, mirrors, options.choose ?? (() => true));
  const read = await streamTranscriptFile(path, (piece) => intake.take(piece), {
    ...options,
    ...(restart ? { restart } : {}),
  });
  intake.finish();

  const taken = [...intake.taken.values()].sort((a, b) => a.chat - b.chat);
  const forgotten = intake.forgotten.size;
  // The bytes of a chat that was forgotten or left out must not reach the vault with those of its neighbours.
  const kept = forgotten || intake.unchosen.size ? null : keeper.keep();
  if (name.kind === 'saved' && !intake.unchosen.size) {
    writeSource(project, path, {
      bytes: size,
      modifiedMs: mtimeMs,
      sessions: taken.map(({ chat, isMirror, manifest: { summary } }) => ({
        id: summary.id,
        chat,
        mirrored: isMirror ? summary.revision : null,
      })),
      forgotten,
      copy: kept,
      restart: taken.length ? read.restart : null,
      problems: read.problems,
    });
  }
  return { taken, forgotten, problems: read.problems };
}

function mirrorsOf(project: HasVault, source: Source): Map<number, Manifest> {
  return new Map(
    source.sessions.flatMap(({ id, chat, mirrored }) => {
      const manifest = unlessDamaged(() => readManifest(project, id));
      return manifest?.summary.revision === mirrored ? [[chat, manifest]] : [];
    }),
  );
}
