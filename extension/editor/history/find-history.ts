import * as vscode from 'vscode';
import type { Editor } from '../feature.js';
import { importPaths } from './import.js';

const AGREE = 'Find My History';

async function mayReadLogs({ shell, consent }: Editor, dir: string): Promise<boolean> {
  if (consent.given('logs', dir)) return true;
  const detail = [
    'Baton will read the logs that Antigravity, Claude Code, Codex, Gemini CLI, Copilot Chat, Cursor, SpecStory and aider keep of this project, and follow them as they grow. It leaves other projects’ chats alone.',
    'It keeps a copy in your user data folder and a search index in the project, hidden from git. Nothing leaves this machine.',
  ].join('\n\n');
  const question = `Find the agents’ chats about ${shell.folder.value?.name}?`;
  return (await vscode.window.showInformationMessage(question, { modal: true, detail }, AGREE)) === AGREE;
}

/** Asks once for each project. Resolves to whether Baton may read the agents' logs. */
export async function askToReadLogs(editor: Editor, dir: string): Promise<boolean> {
  const agreed = await mayReadLogs(editor, dir);
  if (agreed) await editor.consent.set('logs', dir, true);
  return agreed;
}

export async function findHistory(editor: Editor): Promise<void> {
  const dir = editor.shell.writableFolder();
  if (!(await mayReadLogs(editor, dir))) return;
  await importPaths(editor.shell, dir, []);
  // Following starts only now, so that cancelling the import really stops it.
  await editor.consent.set('logs', dir, true);
}

export async function stopFollowing({ shell, consent }: Editor): Promise<void> {
  const dir = shell.writableFolder();
  await consent.set('logs', dir, false);
  await consent.set('exports', dir, false);
  shell.tell('Baton no longer reads this project’s logs or exports by itself. The history it has is kept.');
}
