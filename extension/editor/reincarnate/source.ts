import { basename, dirname } from 'node:path';
import * as vscode from 'vscode';
import { Refusal } from '../../core/refusal.js';
import { ago, counted } from '../../core/text/display.js';
import type { Candidate } from '../../operations/handoff/candidates.js';
import { exportFolders } from '../exports/watcher.js';
import type { Editor } from '../feature.js';

/** A transcript to hand over, and how to name it to the user. */
export interface Source {
  input: { from: string } | { session: string } | { text: string };
  label: string;
  description: string;
}

export function findCandidates({ shell, consent }: Editor, dir: string): Promise<Candidate[]> {
  const input = { discover: consent.given('logs', dir), exportFolders: exportFolders([dir]) };
  return shell.call('transcriptCandidates', input, { dir }).then(({ candidates }) => candidates);
}

export function sourceOf({ path, session, label, host, modifiedMs, belongs, active }: Candidate): Source {
  const facts = [host, active ? 'at work now' : ago(modifiedMs), ...(belongs ? [] : ['may be another project’s'])];
  return { input: path ? { from: path } : { session: session ?? '' }, label, description: facts.join(' · ') };
}

export const fileSource = (path: string): Source => ({
  input: { from: path },
  label: basename(path),
  description: dirname(path),
});

export async function chooseFile(): Promise<Source | undefined> {
  const [file] = (await vscode.window.showOpenDialog({ title: 'Choose a Transcript', openLabel: 'Choose' })) ?? [];
  return file && fileSource(file.fsPath);
}

export async function readClipboard(): Promise<Source> {
  const text = await vscode.env.clipboard.readText();
  if (!text.trim())
    throw new Refusal('empty_clipboard', 'The clipboard is empty. Copy the whole chat, then try again.');
  return { input: { text }, label: 'The clipboard', description: counted(text.length, 'character') };
}
