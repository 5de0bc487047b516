import * as vscode from 'vscode';
import type { LiveSession, LiveState } from '../../core/history/live.js';
import type { Progress } from '../../operations/operation.js';
import { setContext } from '../shell/context-keys.js';
import type { Shell } from '../shell/shell.js';
import type { Consent } from './consent.js';

const RETRY_MS = 30_000;

/** Keeps this window up with the current project's history and records, whoever changes them. */
export class Follower {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  /** The project's latest sessions, with their use of context. */
  sessions: LiveSession[] = [];
  /** Why following last failed, with the fix. */
  fault: string | null = null;
  private following: { key: string; stop: vscode.Disposable } | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly consent: Consent,
  ) {
    const review = (): void => shell.background(() => this.review());
    shell.own(this.changed);
    shell.own({ dispose: () => this.stop() });
    shell.own(shell.onDidChange(review));
    shell.own(consent.onDidChange(review));
    // The command line or an agent may have begun this project's history meanwhile.
    shell.own(vscode.window.onDidChangeWindowState(({ focused }) => focused && review()));
    shell.afterActivation(review);
  }

  /** Reads everything afresh, as after a change of the user's settings. */
  restart(): void {
    this.stop();
    this.shell.announceChange();
  }

  private async review(): Promise<void> {
    const dir = this.shell.folder.path;
    const discover = this.consent.given('logs');
    const key = JSON.stringify([dir, discover, vscode.workspace.isTrusted]);
    if (this.following?.key === key) return;
    this.stop();
    if (!dir) return;
    const { adopted, records } = await this.shell.call('projectStatus', {}, { dir });
    if (this.following || dir !== this.shell.folder.path || discover !== this.consent.given('logs')) return;
    if (adopted || discover) this.following = { key, stop: this.follow(dir, records, discover) };
  }

  private follow(dir: string, records: string, discover: boolean): vscode.Disposable {
    const { shell } = this;
    const announce = (): void => shell.announceChange();
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(dir, `${records}/*.md`));
    const cancellation = new vscode.CancellationTokenSource();
    const progress = ({ live }: Progress & { live?: LiveState }): void => {
      if (!live) return;
      if (live.fault) shell.log.warn(live.fault);
      this.show(live.sessions, live.fault);
      announce();
    };
    let retry: NodeJS.Timeout | undefined;
    const run = (): void =>
      shell.background(() =>
        shell.call('follow', { discover }, { dir, progress, token: cancellation.token, long: true }).finally(() => {
          if (!cancellation.token.isCancellationRequested) retry = setTimeout(run, RETRY_MS);
        }),
      );
    if (vscode.workspace.isTrusted) run();
    return vscode.Disposable.from(
      watcher,
      watcher.onDidCreate(announce),
      watcher.onDidChange(announce),
      watcher.onDidDelete(announce),
      { dispose: () => cancellation.cancel() },
      { dispose: () => clearTimeout(retry) },
    );
  }

  private show(sessions: LiveSession[], fault: string | null): void {
    this.fault = fault;
    this.sessions = sessions;
    if (sessions.length) setContext('baton.hasHistory', true);
    this.changed.fire();
  }

  private stop(): void {
    if (!this.following) return;
    this.following.stop.dispose();
    this.following = undefined;
    this.show([], null);
  }
}
