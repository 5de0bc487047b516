import * as vscode from 'vscode';
import { Refusal } from '../../core/refusal.js';
import type { InputOf, OperationName, OutputOf } from '../../operations/catalog.js';
import type { Progress } from '../../operations/operation.js';
import { noFolder, untrusted } from '../worker/refusals.js';
import { Workers } from '../worker/workers.js';
import { CurrentFolder } from './current-folder.js';
import { withoutLinks } from './inert.js';
import { notify, showRefusal, type Actions } from './notify.js';

export interface CallOptions {
  progress?: (progress: Progress) => void;
  token?: vscode.CancellationToken;
  /** Runs in a worker of its own. For anything that can take more than a second. */
  long?: boolean;
  /** A folder other than the current one. */
  dir?: string;
}

/** What every feature stands on: operations, commands, the current folder and one way to report a failure. */
export class Shell {
  readonly folder: CurrentFolder;
  private readonly workers: Workers;
  private readonly changed = new vscode.EventEmitter<void>();
  /** History or records changed, in this window or outside it, or the current folder did. */
  readonly onDidChange = this.changed.event;
  private channel: vscode.LogOutputChannel | undefined;
  private changeTimer: NodeJS.Timeout | undefined;

  constructor(readonly context: vscode.ExtensionContext) {
    this.folder = this.own(new CurrentFolder());
    this.workers = this.own(new Workers(context.asAbsolutePath('dist/worker.cjs'), (line) => this.log.error(line)));
    this.own(this.changed);
    this.own(this.folder.onDidChange(() => this.announceChange()));
    this.own(
      vscode.workspace.onDidGrantWorkspaceTrust(() => {
        this.workers.dispose();
        this.announceChange();
      }),
    );
  }

  get log(): vscode.LogOutputChannel {
    return (this.channel ??= this.own(vscode.window.createOutputChannel('Baton', { log: true })));
  }

  /** Disposes of it with the extension. */
  own<Owned extends vscode.Disposable>(disposable: Owned): Owned {
    this.context.subscriptions.push(disposable);
    return disposable;
  }

  /** The current folder, for a command that writes. It is refused before the user has been asked anything. */
  writableFolder(): string {
    if (!this.folder.path) throw noFolder();
    if (!vscode.workspace.isTrusted) throw untrusted();
    return this.folder.path;
  }

  /** Runs an operation in a worker. Rejects with a `Refusal`. */
  async call<Name extends OperationName>(
    name: Name,
    input: InputOf<Name>,
    { progress, token, long, dir }: CallOptions = {},
  ): Promise<OutputOf<Name>> {
    const controller = new AbortController();
    const listener = token?.onCancellationRequested(() => controller.abort());
    if (token?.isCancellationRequested) controller.abort();
    const request = { name, input, dir: dir ?? this.folder.path, trusted: vscode.workspace.isTrusted };
    try {
      const following = { progress, signal: controller.signal };
      const { output, wrote } = await this.workers[long ? 'long' : 'short'](request, following);
      if (wrote) this.announceChange();
      return output as OutputOf<Name>;
    } finally {
      listener?.dispose();
    }
  }

  /** Long work, under a notification that shows its progress and can cancel it. */
  async callWithProgress<Name extends OperationName>(
    title: string,
    name: Name,
    input: InputOf<Name>,
    { dir }: Pick<CallOptions, 'dir'> = {},
  ): Promise<OutputOf<Name>> {
    const options = { title: withoutLinks(title), location: vscode.ProgressLocation.Notification, cancellable: true };
    return vscode.window.withProgress(options, (bar, token) => {
      let shown = 0;
      const progress = ({ message, done, total }: Progress): void => {
        const increment = total ? Math.max(0, (100 * (done ?? 0)) / total - shown) : undefined;
        shown += increment ?? 0;
        bar.report({ message: withoutLinks(message), increment });
      };
      // Work that was cancelled or refused halfway keeps what it had finished.
      return this.call(name, input, { progress, token, dir, long: true }).finally(() => this.announceChange());
    });
  }

  /** Registers a command whose refusal is shown with a button for its fix. */
  command<Args extends unknown[]>(id: string, run: (...args: Args) => unknown): void {
    this.own(vscode.commands.registerCommand(id, (...args: Args) => this.attempt(() => run(...args))));
  }

  /** Runs what the user asked for, and shows its refusal. */
  async attempt<Result>(work: () => Result): Promise<Awaited<Result> | undefined> {
    try {
      return await work();
    } catch (error) {
      const refusal = this.refusalOf(error);
      if (refusal.reason !== 'cancelled') void showRefusal(refusal);
      return undefined;
    }
  }

  /** Runs background work once the extension has activated, so that it adds nothing to the editor's start. */
  afterActivation(work: () => unknown): void {
    const timer = setTimeout(() => this.background(work));
    this.own({ dispose: () => clearTimeout(timer) });
  }

  /** Runs what nobody asked for. Its failure goes to the log, not in the user's way. */
  background(work: () => unknown): void {
    (async () => await work())().catch((error: unknown) => {
      const { reason, message } = this.refusalOf(error);
      if (reason !== 'cancelled') this.log.warn(message);
    });
  }

  /** A notification with buttons. Returns at once. */
  tell(message: string, actions?: Actions, level: 'info' | 'warning' = 'info'): void {
    void this.attempt(() => notify(level, message, actions));
  }

  /** Fires `onDidChange`, once for a burst. */
  announceChange(): void {
    this.changeTimer ??= setTimeout(() => {
      this.changeTimer = undefined;
      this.changed.fire();
    }, 100);
  }

  refusalOf(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    this.log.error(error instanceof Error ? error : String(error));
    const cause = error instanceof Error ? error.message : String(error);
    return new Refusal('internal_error', `Baton failed unexpectedly: ${cause}. The log has the details.`);
  }
}
