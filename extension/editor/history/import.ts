import { basename } from 'node:path';
import * as vscode from 'vscode';
import { ago, counted } from '../../core/text/display.js';
import type { OutputOf } from '../../operations/catalog.js';
import { withoutIcons } from '../shell/inert.js';
import type { Shell } from '../shell/shell.js';

type Imported = OutputOf<'importTranscripts'>;

const run = (command: string) => (): unknown => vscode.commands.executeCommand(command);

/** No paths: the agents' logs of this project. */
export async function importPaths(shell: Shell, dir: string, paths: string[], pick?: string[]): Promise<void> {
  const title = paths.length ? 'Importing' : 'Finding this project’s history';
  report(shell, await shell.callWithProgress(title, 'importTranscripts', { paths, pick }, { dir }), paths);
}

/** A web export holds the conversations of every project, so the user chooses among them. */
export async function importChosen(shell: Shell, dir: string, path: string): Promise<void> {
  const name = basename(path);
  const { conversations } = await shell.callWithProgress(`Reading ${name}`, 'conversations', { path }, { dir });
  if (conversations.length < 2) return importPaths(shell, dir, [path]);
  const chosen = await vscode.window.showQuickPick(
    conversations.map(({ key, title, turns, updatedAt }) => ({
      key,
      label: withoutIcons(title),
      description: [counted(turns, 'turn'), updatedAt && ago(updatedAt)].filter(Boolean).join(' · '),
    })),
    {
      title: `Import from ${name}`,
      placeHolder: 'Choose the conversations that belong to this project',
      canPickMany: true,
      ignoreFocusOut: true,
    },
  );
  const keys = chosen?.map(({ key }) => key) ?? [];
  if (keys.length) await importPaths(shell, dir, [path], keys);
}

export const isWebExport = (format: string | null): boolean =>
  format === 'chatgpt-export' || format === 'claude-ai-export';

export async function importFiles(shell: Shell, uris: vscode.Uri[] | undefined, folders = false): Promise<void> {
  const dir = shell.writableFolder();
  uris ??= await vscode.window.showOpenDialog({
    title: folders ? 'Import Every Transcript in a Folder' : 'Import Transcripts',
    openLabel: 'Import',
    canSelectFiles: !folders,
    canSelectFolders: folders,
    canSelectMany: true,
  });
  const whole: string[] = [];
  for (const { fsPath: path } of uris ?? []) {
    const { format } = await shell.call('classifyExport', { path }, { dir });
    if (isWebExport(format) || /\.zip$/i.test(path)) await importChosen(shell, dir, path);
    else whole.push(path);
  }
  if (whole.length) await importPaths(shell, dir, whole);
}

function report(shell: Shell, { sessions, turns, skipped, imported }: Imported, paths: string[]): void {
  const showSkipped = (): void => {
    for (const { path, reason } of skipped) shell.log.warn(`Skipped ${path}: ${reason}`);
    shell.log.show();
  };
  const added = sessions
    ? `Imported ${counted(sessions, 'session')} with ${counted(turns, 'turn')}.`
    : turns
      ? `Imported ${counted(turns, 'new turn')}.`
      : 'The history is up to date.';
  const [first] = skipped;
  if (first && skipped.length === 1 && paths.length === 1 && !imported.length) {
    shell.tell(first.reason, { 'Choose Another File': run('baton.import') }, 'warning');
  } else if (first) {
    shell.tell(`${added} Skipped ${counted(skipped.length, 'file')}.`, { 'Show Why': showSkipped }, 'warning');
  } else if (imported.length || paths.length) {
    shell.tell(added, { 'Search History': run('baton.search') });
  } else {
    shell.tell('No agent has a log of this project yet. Baton will pick up the first one.', {
      'Import a File': run('baton.import'),
      'Try the Sample': run('baton.trySample'),
    });
  }
}
