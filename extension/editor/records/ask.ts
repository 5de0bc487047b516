import * as vscode from 'vscode';

/** Undefined when the user cancels. */
export async function ask(
  title: string,
  prompt: string,
  { value = '', placeHolder = '', required = true } = {},
): Promise<string | undefined> {
  const validateInput = (text: string): string | null =>
    required && !text.trim() ? 'Type something, or press Escape to cancel.' : null;
  const options = { title, prompt, value, placeHolder, validateInput, ignoreFocusOut: true };
  return (await vscode.window.showInputBox(options))?.trim();
}

export function selectedText(): string {
  const editor = vscode.window.activeTextEditor;
  return editor?.document.getText(editor.selection).replace(/\s+/g, ' ').trim().slice(0, 500) ?? '';
}
