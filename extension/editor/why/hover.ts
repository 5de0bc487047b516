import * as vscode from 'vscode';
import { hoverMarkdown } from '../../core/why/hover.js';
import { changeKey } from '../../core/why/labels.js';
import { setting } from '../shell/settings.js';
import type { AnnotationSource } from './annotations.js';

/** Brackets would end the link early, and `encodeURIComponent` leaves them. */
function commandLink(command: string, args: unknown[]): string {
  return `command:${command}?${encodeURIComponent(JSON.stringify(args)).replaceAll('(', '%28').replaceAll(')', '%29')}`;
}

export async function provideHover(
  source: AnnotationSource,
  document: vscode.TextDocument,
  { line }: vscode.Position,
): Promise<vscode.Hover | undefined> {
  const annotations = setting<boolean>('baton.why.hover') ? await source.of(document) : undefined;
  const claim = annotations?.claims[line];
  const edit = claim && annotations.edits[claim.edit];
  if (!edit) return undefined;
  const [uri, change] = [document.uri.toString(), changeKey(edit)];
  const links = [
    `[Open turn ${edit.turn}](${commandLink('baton.openSession', [edit.session, edit.turn])} "Read the conversation")`,
    `[File timeline](${commandLink('baton.why', [uri, change])} "See every change of this file")`,
  ];
  const text = hoverMarkdown({ ...edit, certain: edit.certain && claim.certain }, vscode.env.language);
  // Only the second part may run commands, and it holds nothing from a transcript.
  const actions = new vscode.MarkdownString(links.join(' · '));
  actions.isTrusted = { enabledCommands: ['baton.openSession', 'baton.why'] };
  return new vscode.Hover([new vscode.MarkdownString(text), actions]);
}
