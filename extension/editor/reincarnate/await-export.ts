import { basename } from 'node:path';
import * as vscode from 'vscode';
import { exportFolders } from '../exports/watcher.js';
import type { Editor } from '../feature.js';
import { askToReadLogs } from '../history/find-history.js';
import { withoutIcons } from '../shell/inert.js';
import { chooseFile, fileSource, findCandidates, readClipboard, sourceOf, type Source } from './source.js';

type Entry = vscode.QuickPickItem & { choose: () => Promise<Source | undefined> | Source | undefined };

/** An export made shortly before the question was asked is the one that the user means. */
const RECENT_MS = 5 * 60_000;

/** Asks for a click on Export, and goes on by itself when this project's chat lands. */
export async function awaitExport(editor: Editor, dir: string, again = false): Promise<Source | undefined> {
  const { consent, exportWatcher } = editor;
  const since = Date.now() - RECENT_MS;

  async function proceed(): Promise<Source | undefined> {
    const candidates = await findCandidates(editor, dir);
    const found = candidates.find(({ path, belongs, modifiedMs }) => path && belongs && modifiedMs > since);
    return found ? sourceOf(found) : awaitExport(editor, dir, true);
  }
  async function useLogs(): Promise<Source | undefined> {
    const agreed = await askToReadLogs(editor, dir);
    const found = agreed && (await findCandidates(editor, dir)).find(({ belongs }) => belongs);
    return found ? sourceOf(found) : awaitExport(editor, dir, agreed);
  }
  const offered = (source: Source): Entry => ({
    label: `$(file) ${withoutIcons(source.label)}`,
    description: source.description,
    choose: () => source,
  });

  const foreign = (await findCandidates(editor, dir)).filter(
    ({ belongs, modifiedMs }) => !belongs && modifiedMs > since,
  );
  const where = vscode.env.remoteName ? ' on the remote machine' : '';
  const picker = vscode.window.createQuickPick<Entry>();
  picker.title = 'Reincarnate: click Export in the agent’s chat';
  picker.placeholder = again
    ? 'No chat of this project has been found yet. Export it, or choose another way'
    : 'Baton goes on by itself when the file lands';
  picker.ignoreFocusOut = picker.busy = true;
  picker.items = [
    {
      label: '$(arrow-right) Proceed',
      description: 'I have exported the chat',
      detail: withoutIcons(
        `Watching ${exportFolders([dir])
          .map((folder) => basename(folder))
          .join(' and ')}${where}`,
      ),
      choose: proceed,
    },
    ...foreign.map((candidate) => offered(sourceOf(candidate))),
    ...(consent.given('logs', dir)
      ? []
      : [{ label: '$(history) Read the Agent’s Own Log…', description: 'no export needed', choose: useLogs }]),
    { label: '$(folder-opened) Choose a File…', choose: chooseFile },
    { label: '$(clippy) Use the Clipboard', choose: readClipboard },
    { label: '$(close) Cancel', choose: () => undefined },
  ];

  let receiving: vscode.Disposable | undefined;
  const chosen = await new Promise<Entry | undefined>((resolve) => {
    receiving = exportWatcher.receive(({ path, title, owner }) => {
      const entry = offered({
        ...fileSource(path),
        label: title,
        description: 'just exported; may be another project’s',
      });
      if (owner === dir) resolve(entry);
      else picker.items = [entry, ...picker.items.filter(({ label }) => label !== entry.label)];
    });
    picker.onDidAccept(() => resolve(picker.selectedItems[0]));
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  });
  receiving?.dispose();
  picker.dispose();
  return chosen?.choose();
}
