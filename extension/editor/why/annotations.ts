import { relative, sep } from 'node:path';
import * as vscode from 'vscode';
import type { Annotations } from '../../operations/why/lines.js';
import type { Shell } from '../shell/shell.js';

/** Beyond this a file is data, and sending it to the worker would be felt. */
const MOST_LINES = 50_000;
const MOST_CHARACTERS = 2_000_000;

/** The workspace folder that holds a file, and the file's path in it. */
export function locate(uri: vscode.Uri): { dir: string; file: string } | undefined {
  const dir = uri.scheme === 'file' ? vscode.workspace.getWorkspaceFolder(uri)?.uri.fsPath : undefined;
  return dir ? { dir, file: relative(dir, uri.fsPath).replaceAll(sep, '/') } : undefined;
}

/** Asks the worker once for each version of a document, and only when a lens or a hover needs the answer. */
export class AnnotationSource {
  private asked = new WeakMap<vscode.TextDocument, { version: number; answer: Promise<Annotations | undefined> }>();

  constructor(private readonly shell: Shell) {
    shell.own(shell.onDidChange(() => (this.asked = new WeakMap())));
  }

  /** Undefined when the document changed meanwhile, or cannot be judged. */
  async of(document: vscode.TextDocument): Promise<Annotations | undefined> {
    const { version } = document;
    let asked = this.asked.get(document);
    if (asked?.version !== version) this.asked.set(document, (asked = { version, answer: this.ask(document) }));
    const answer = await asked.answer;
    return document.version === version ? answer : undefined;
  }

  private async ask(document: vscode.TextDocument): Promise<Annotations | undefined> {
    const place = locate(document.uri);
    if (!place || document.lineCount > MOST_LINES) return undefined;
    const text = document.getText();
    if (text.length > MOST_CHARACTERS) return undefined;
    return this.shell.call('whyLines', { file: place.file, text }, { dir: place.dir }).catch((error: unknown) => {
      this.shell.log.warn(this.shell.refusalOf(error).message);
      return undefined;
    });
  }
}
