// Brings one transcript file into the vault. Sessions are committed first, then the raw copy, then the note of how far
// the file was read: a run that is killed between them leaves the file to be read again, which is harmless.
import { statSync } from 'node:fs';
import type { Session } from '../../core/transcript/session.js';
import { streamTranscriptFile } from '../transcripts/read.js';
import { canRestart } from '../transcripts/restart.js';
import { fileExtends, readCopy, type Copy } from './copies.js';
import { CopyKeeper, type TranscriptFile } from './copy-keeper.js';
import { unlessDamaged } from './damage.js';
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

type FileName = Pick<TranscriptFile, 'path' | 'name' | 'isPasted'>;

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

/** The caller holds the history lock. `extending` is the raw copy that the file was made from. */
export async function storeFile(
  project: HasVault,
  name: FileName,
  options: StoreOptions & { extending?: Copy },
): Promise<StoredFile> {
  const { path } = name;
  const { size, mtimeMs } = statSync(path);
  const file = { ...name, bytes: size, modifiedMs: mtimeMs };
  const source = name.isPasted ? null : readSource(project, path);
  const copy = source?.copy ? readCopy(project, source.copy) : options.extending;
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
  if (!name.isPasted && !intake.unchosen.size) {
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
