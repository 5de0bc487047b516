import * as vscode from 'vscode';
import { Refusal } from '../../core/refusal.js';
import type { OperationName } from '../../operations/catalog.js';
import { fixFor } from '../shell/fixes.js';
import { openProjectFile } from '../shell/open-file.js';
import type { Shell } from '../shell/shell.js';
import { pageHtml } from './html.js';
import { toHostSchema, type ToHost, type ToPage } from './messages.js';

/** A page shows untrusted text, so it may ask only for what is listed here. */
export interface Permissions {
  operations?: OperationName[];
  /** Read-only operations that it may also run in another project. */
  inAnyProject?: OperationName[];
  commands?: string[];
}

export interface PageOptions extends Permissions {
  /** The page's folder in webview-ui/, which holds its page.tsx. */
  name: string;
  title: string;
  /** Gets what the page sent with `send`. Parse it before use. */
  onMessage?: (body: unknown) => unknown;
  /** Called whenever the page has loaded: first, and again after each time it was hidden. */
  onReady?: () => unknown;
}

/** Fills a webview with one of Baton's pages and answers it, until the webview is disposed of. */
export class Page<Outgoing = never> {
  private readonly calls = new Map<number, vscode.CancellationTokenSource>();
  private readonly webview: vscode.Webview;
  /** Messages that wait for the page to load. Null while it is listening. */
  private waiting: Outgoing[] | null = [];

  constructor(
    private readonly shell: Shell,
    view: vscode.WebviewView | vscode.WebviewPanel,
    private readonly options: PageOptions,
  ) {
    const webview = (this.webview = view.webview);
    const folder = vscode.Uri.joinPath(shell.context.extensionUri, 'dist', 'pages');
    const file = (type: string): string =>
      webview.asWebviewUri(vscode.Uri.joinPath(folder, `${options.name}.${type}`)).toString();
    const unloadIfHidden = (): void => {
      const kept = 'options' in view && view.options.retainContextWhenHidden;
      if (!view.visible && !kept) this.waiting ??= [];
    };
    const listeners = vscode.Disposable.from(
      webview.onDidReceiveMessage((message) => shell.attempt(() => this.receive(toHostSchema.parse(message)))),
      shell.onDidChange(() => this.postWorkspace()),
      'onDidChangeVisibility' in view
        ? view.onDidChangeVisibility(unloadIfHidden)
        : view.onDidChangeViewState(unloadIfHidden),
    );
    view.onDidDispose(() => {
      listeners.dispose();
      this.waiting = [];
      for (const call of this.calls.values()) call.cancel();
    });
    webview.options = { enableScripts: true, enableForms: true, localResourceRoots: [folder] };
    webview.html = pageHtml({
      title: options.title,
      script: file('js'),
      style: file('css'),
      origin: webview.cspSource,
    });
  }

  /** Delivered to the page's `useMessages`, as soon as it has loaded. */
  send(body: Outgoing): void {
    if (this.waiting) this.waiting.push(body);
    else this.post({ type: 'own', body });
  }

  private post(message: ToPage): void {
    if (!this.waiting) void this.webview.postMessage(message);
  }

  private postWorkspace(): void {
    const workspace = {
      folder: this.shell.folder.value?.name ?? null,
      multiRoot: (vscode.workspace.workspaceFolders?.length ?? 0) > 1,
      trusted: vscode.workspace.isTrusted,
    };
    this.post({ type: 'changed', workspace });
  }

  private receive(message: ToHost): unknown {
    switch (message.type) {
      case 'ready': {
        const waiting = this.waiting ?? [];
        this.waiting = null;
        this.postWorkspace();
        for (const body of waiting) this.send(body);
        return this.options.onReady?.();
      }
      case 'call':
        return this.answer(message);
      case 'cancel':
        return this.calls.get(message.id)?.cancel();
      case 'command':
        return vscode.commands.executeCommand(permitted(message.command, this.options.commands), ...message.args);
      case 'fix': {
        const fix = fixFor(message.reason);
        return fix && vscode.commands.executeCommand(fix.command, ...(fix.args ?? []));
      }
      case 'openFile':
        return openProjectFile(this.shell, message.path, message.line);
      case 'copy':
        return vscode.env.clipboard.writeText(message.text);
      case 'own':
        return this.options.onMessage?.(message.body);
    }
  }

  private async answer({ id, name, input, project }: Extract<ToHost, { type: 'call' }>): Promise<void> {
    const call = new vscode.CancellationTokenSource();
    this.calls.set(id, call);
    try {
      const operation = permitted(name, project ? this.options.inAnyProject : this.options.operations);
      // The worker validates the input against the operation's own schema.
      const output = await this.shell.call(operation, input as never, { token: call.token, dir: project });
      this.post({ type: 'done', id, output });
    } catch (error) {
      const { reason, message } = this.shell.refusalOf(error);
      this.post({ type: 'refused', id, refusal: { reason, message, fix: fixFor(reason) } });
    } finally {
      this.calls.delete(id);
      call.dispose();
    }
  }
}

function permitted<Name extends string>(asked: string, allowed: Name[] = []): Name {
  const found = allowed.find((name) => name === asked);
  if (found) return found;
  throw new Refusal('not_permitted', `This page may not use "${asked}". Use the Command Palette instead.`);
}
