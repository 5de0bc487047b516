import * as vscode from 'vscode';
import { shortTitle } from '../../core/text/display.js';
import type { Editor } from '../feature.js';
import { awaitExport } from '../reincarnate/await-export.js';
import { chooseFile, findCandidates, readClipboard, sourceOf, type Source } from '../reincarnate/source.js';
import { withoutIcons } from '../shell/inert.js';

type Entry = vscode.QuickPickItem & { choose: () => Source | Promise<Source | undefined> };

/** The newest chat. Asks when several agents are at work, or when the user wants `another`. */
export async function chooseChat(editor: Editor, dir: string, another = false): Promise<Source | undefined> {
  const candidates = await findCandidates(editor, dir);
  const newest = candidates.find(({ belongs }) => belongs);
  const hasRivals = candidates.filter(({ active }) => active).length > 1;
  if (!another && !hasRivals) return newest ? sourceOf(newest) : awaitExport(editor, dir);
  const entries: Entry[] = [
    ...candidates.map(sourceOf).map((source) => ({
      label: `$(comment-discussion) ${withoutIcons(shortTitle(source.label))}`,
      description: source.description,
      choose: () => source,
    })),
    { label: '$(folder-opened) Choose a File…', choose: chooseFile },
    { label: '$(clippy) Use the Clipboard', choose: readClipboard },
  ];
  const placeHolder = another ? 'Which chat?' : 'Several agents are at work. Which chat?';
  return (await vscode.window.showQuickPick(entries, { title: 'Compaction', placeHolder }))?.choose();
}
