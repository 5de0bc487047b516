import { join } from 'node:path';
import * as vscode from 'vscode';
import * as z from 'zod/mini';
import { counted } from '../../core/text/display.js';
import type { Editor } from '../feature.js';
import { setContext } from '../shell/context-keys.js';
import { addFixes } from '../shell/fixes.js';
import { setting } from '../shell/settings.js';
import { confirmPlan } from './confirm.js';
import { reviewItems } from './review.js';
import { fileSource, type Source } from './source.js';

/** From a keybinding, a menu or the meter. With an intent and a transcript, nothing is asked. */
const requestSchema = z.lazy(() =>
  z.catch(z.partial(z.object({ intent: z.string(), from: z.string(), session: z.string(), title: z.string() })), {}),
);

function givenSource({ from, session, title }: z.infer<typeof requestSchema>): Source | undefined {
  if (from) return fileSource(from);
  return session ? { input: { session }, label: title ?? session, description: `session ${session}` } : undefined;
}

export function registerReincarnate(editor: Editor): void {
  const { shell } = editor;
  // Kept until a handoff succeeds, so that a refusal or a stray Escape never costs what was typed.
  let unusedIntent = '';

  const askIntent = (): Thenable<string | undefined> =>
    vscode.window.showInputBox({
      title: 'Reincarnate',
      prompt: 'What must the next agent do? It gets these words exactly.',
      placeHolder: 'Make refunds idempotent too. Do not touch the orders table.',
      value: unusedIntent,
      ignoreFocusOut: true,
    });

  async function reincarnate(request: z.infer<typeof requestSchema>): Promise<void> {
    const dir = shell.writableFolder();
    let intent = request.intent;
    while (!intent?.trim()) if ((intent = await askIntent()) === undefined) return;
    unusedIntent = intent;
    const given = givenSource(request);
    const plan = request.intent && given ? { source: given, review: false } : await confirmPlan(editor, dir, given);
    if (!plan) return;

    const input = { intent, ...plan.source.input, budget: setting<number>('baton.handoff.budget') };
    const preview = plan.review && (await shell.callWithProgress('Reading the chat', 'previewHandoff', input, { dir }));
    const choices = preview ? await reviewItems(preview.items) : {};
    if (!choices) return;
    const inline = setting<boolean>('baton.handoff.inlinePrompt');
    const done = await shell.callWithProgress('Handing over', 'reincarnate', { ...input, ...choices, inline }, { dir });

    const copyPrompt = (): Thenable<void> => vscode.env.clipboard.writeText(done.prompt);
    await copyPrompt();
    unusedIntent = '';
    setContext('baton.reincarnated', true);
    const summary = `${done.source}: ${counted(done.turns, 'turn')} in ${counted(done.tokens, 'token')}`;
    shell.tell(`The wake-up prompt is on the clipboard. Paste it into a new chat. (${summary})`, {
      'Open Briefing': () => vscode.window.showTextDocument(vscode.Uri.file(join(dir, done.briefing))),
      'Copy Again': copyPrompt,
    });
  }

  shell.command('baton.reincarnate', (request?: unknown) => reincarnate(requestSchema.parse(request)));
  const again = { title: 'Choose Another Transcript', command: 'baton.reincarnate' };
  addFixes({ empty_clipboard: again, empty_transcript: again, not_a_transcript: again, forgotten: again });
}
