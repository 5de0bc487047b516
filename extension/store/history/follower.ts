// Keeps the history in step with the logs that agents are writing. Every window watches them, and the one that holds
// the claim imports. The others try for the claim only when a log changes, so nothing polls and nothing is missed
// when the holder dies.
import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ACTIVE_MS } from '../../core/history/live.js';
import { Claim } from '../disk/claim.js';
import type { Project } from '../project/project.js';
import { Derivation } from './derive.js';
import { findFiles, type FoundFile } from './find-files.js';
import { importFiles } from './import-files.js';
import { applyRetention } from './retention.js';
import { FolderWatch, type WatchedFolder } from './watch-folders.js';

export interface Logs {
  /** This project's transcripts, newest first. */
  find(): FoundFile[];
  folders(): WatchedFolder[];
}

export interface FollowerEvents {
  /** It became the indexer, or stopped being it. */
  changedRole(): void;
  failed(error: unknown): void;
}

/** Gathers a burst of writes into one import. */
const SETTLE_MS = 250;
const SECOND_TRY_MS = 1000;
const RETRY_MS = 30_000;
/** Mining reads a whole session, so it waits for a pause. */
const QUIET_MS = 5_000;
/** A file that is not this project's is looked at again at growing intervals, since it may yet name the project. */
const LONGEST_SNUB_MS = 60_000;
const BACKLOG_SLICE = { files: 20, bytes: 4_000_000 };
const FOLDERS_OF_RECENT_LOGS = 200;
const MAY_BE_A_LOG = /\.(?:jsonl?|zst|md|txt)$/;

function isPlainFile(path: string): boolean {
  return existsSync(path) && Boolean(statSync(path, { throwIfNoEntry: false })?.isFile());
}

export class Follower {
  private claim: Claim | null = null;
  private known = new Map<string, FoundFile>();
  private readonly changed = new Set<string>();
  private backlog: FoundFile[] = [];
  private readonly strangers = new Map<string, { looks: number; nextMs: number }>();
  private lookAtMs = 0;
  private mineAtMs = Infinity;
  private secondTry = true;
  private timer: { atMs: number; handle: NodeJS.Timeout } | null = null;
  private work = Promise.resolve();
  private readonly derivation: Derivation;
  private readonly watch = new FolderWatch((path) => this.notice(path));

  constructor(
    private readonly project: Project,
    private readonly logs: Logs,
    private readonly signal: AbortSignal,
    private readonly events: FollowerEvents,
  ) {
    this.derivation = new Derivation(project);
    this.wakeIn(0);
  }

  get isIndexer(): boolean {
    return this.claim !== null;
  }

  /** Call once the signal has aborted. */
  async stop(): Promise<void> {
    clearTimeout(this.timer?.handle);
    await this.work;
    this.watch.close();
    this.claim?.release();
  }

  private notice(path: string): void {
    if (this.known.has(path)) {
      this.changed.add(path);
    } else {
      if (!MAY_BE_A_LOG.test(path) && isPlainFile(path)) return;
      const { looks, nextMs } = this.strangers.get(path) ?? { looks: 0, nextMs: 0 };
      const waitMs = Math.min(LONGEST_SNUB_MS, SETTLE_MS * 1.5 ** looks);
      const next = nextMs > Date.now() ? { looks, nextMs } : { looks: looks + 1, nextMs: Date.now() + waitMs };
      this.strangers.set(path, next);
      this.lookAtMs = Math.min(this.lookAtMs, next.nextMs);
    }
    this.secondTry = true;
    this.wakeIn(this.changed.size ? SETTLE_MS : this.lookAtMs - Date.now());
  }

  private wakeIn(ms: number): void {
    const atMs = Date.now() + ms;
    if (this.signal.aborted || atMs >= (this.timer?.atMs ?? Infinity)) return;
    clearTimeout(this.timer?.handle);
    const wake = (): void => {
      this.work = this.work.then(() => this.step()).catch((error: unknown) => this.recover(error));
    };
    this.timer = { atMs, handle: setTimeout(wake, Math.max(0, ms)) };
  }

  private recover(error: unknown): void {
    if (this.signal.aborted) return;
    this.events.failed(error);
    this.backlog = [...this.known.values()];
    this.wakeIn(RETRY_MS);
  }

  private async step(): Promise<void> {
    this.timer = null;
    this.signal.throwIfAborted();
    if (this.lookAtMs <= Date.now()) this.look();
    if (this.holdClaim()) await this.importSome();
    else this.standBy();
    this.wakeIn(this.backlog.length ? 0 : Math.min(this.lookAtMs, this.mineAtMs) - Date.now());
  }

  /** Watches first and lists second, so that no file slips between the two. */
  private look(): void {
    this.lookAtMs = Infinity;
    const folders = this.logs.folders();
    const withLogs = (files: FoundFile[]): WatchedFolder[] => [
      ...folders,
      ...files.slice(0, FOLDERS_OF_RECENT_LOGS).map(({ path }) => ({ path: dirname(path), recursive: false })),
    ];
    this.watch.watch(withLogs([...this.known.values()]));
    const found = this.logs.find();
    const fresh = found.filter(({ path, modifiedMs }) => this.known.get(path)?.modifiedMs !== modifiedMs);
    for (const file of fresh) {
      if (Date.now() - file.modifiedMs < ACTIVE_MS) this.changed.add(file.path);
      else this.backlog.push(file);
    }
    const hasNew = fresh.some(({ path }) => !this.known.has(path));
    this.known = new Map(found.map((file) => [file.path, file]));
    if (hasNew) this.watch.watch(withLogs(found));
  }

  private holdClaim(): boolean {
    if (this.claim?.renew()) return true;
    const was = this.isIndexer;
    this.claim = new Claim(join(this.project.vault, 'indexer.lock'), 'indexer');
    if (this.claim.hasRival('indexer')) {
      this.claim.release();
      this.claim = null;
    } else {
      this.backlog = [...this.known.values()];
      this.mineAtMs = Date.now();
    }
    if (was !== this.isIndexer) this.events.changedRole();
    return this.isIndexer;
  }

  /** The second try covers a holder that died just now, and two windows that backed off from each other. */
  private standBy(): void {
    this.backlog = [];
    this.changed.clear();
    this.mineAtMs = Infinity;
    if (this.secondTry) this.wakeIn(SECOND_TRY_MS * (0.5 + Math.random() / 2));
    this.secondTry = false;
  }

  /** Logs being written come first. Old ones follow in slices, oldest first, so that the meter never waits long. */
  private async importSome(): Promise<void> {
    const { project, signal, derivation } = this;
    const paths = [...this.changed];
    this.changed.clear();
    for (let bytes = 0; paths.length < BACKLOG_SLICE.files && bytes < BACKLOG_SLICE.bytes && this.backlog.length;) {
      for (const file of this.backlog.splice(-1)) {
        paths.push(file.path);
        bytes += file.bytes;
      }
    }
    if (paths.length) {
      await importFiles(project, findFiles(paths).files, { signal, derivation });
      await derivation.index();
      this.mineAtMs = Date.now() + QUIET_MS;
    } else if (this.mineAtMs <= Date.now()) {
      this.mineAtMs = Infinity;
      await derivation.finish();
      await applyRetention(project);
    }
  }
}
