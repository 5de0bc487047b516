import { basename } from 'node:path';
import * as vscode from 'vscode';
import type { Editor } from '../feature.js';
import { importChosen, importPaths, isWebExport } from '../history/import.js';
import { withoutIcons } from '../shell/inert.js';
import { turnOff } from '../shell/settings.js';
import type { LandedExport } from './watcher.js';

/** A file that goes on growing is offered once in this long. */
const OFFER_PAUSE_MS = 10 * 60_000;

export function registerExports({ shell, consent, exportWatcher }: Editor): void {
  const offeredAt = new Map<string, number>();

  async function importQuietly(dir: string, { path, title }: LandedExport): Promise<void> {
    const { turns } = await shell.call('importTranscripts', { paths: [path] }, { dir, long: true });
    if (turns) vscode.window.setStatusBarMessage(`$(check) Baton imported ${withoutIcons(title)}`, 5000);
  }

  function offer({ path, title, format, owner }: LandedExport): void {
    const dir = owner ?? shell.folder.path;
    if (!dir || Date.now() - (offeredAt.get(path) ?? 0) < OFFER_PAUSE_MS) return;
    offeredAt.set(path, Date.now());
    const importIt = (): Promise<void> =>
      isWebExport(format) ? importChosen(shell, dir, path) : importPaths(shell, dir, [path]);
    const always = (): Promise<void> => consent.set('exports', dir, true).then(importIt);
    const never = { 'Don’t Ask Again': () => turnOff('baton.exports.watch') };
    if (owner) {
      const question = `“${title}” is a chat about ${basename(dir)}. Add it to the project’s searchable history?`;
      shell.tell(question, { 'Always Import': always, 'Import Once': importIt, ...never });
    } else {
      const question = `“${title}” is a chat, but it does not point into ${basename(dir)}. Import it anyway?`;
      shell.tell(question, { Import: importIt, ...never });
    }
  }

  shell.own(
    exportWatcher.receive((landed) => {
      const { owner, format } = landed;
      if (!owner || !consent.given('exports', owner) || isWebExport(format)) offer(landed);
      else void shell.attempt(() => importQuietly(owner, landed));
    }),
  );
}
