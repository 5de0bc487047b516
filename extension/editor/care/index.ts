import * as vscode from 'vscode';
import * as z from 'zod/mini';
import { ago, counted } from '../../core/text/display.js';
import type { Editor } from '../feature.js';
import { withoutIcons } from '../shell/inert.js';
import type { Shell } from '../shell/shell.js';

const chosenSchema = z.lazy(() => z.object({ session: z.string(), title: z.string() }));

export function registerCare({ shell, panel }: Editor): void {
  shell.command('baton.doctor', () => panel.open({ tab: 'doctor' }));
  shell.command('baton.showLog', () => shell.log.show());
  shell.command('baton.forgetSession', (chosen?: unknown) => forgetSession(shell, chosenSchema.safeParse(chosen).data));
  shell.command('baton.reindex', async () => {
    shell.writableFolder();
    shell.tell((await shell.callWithProgress('Rebuilding the search index', 'reindex', {})).receipt);
  });
  panel.allow({ operations: ['doctor'], commands: ['baton.reindex', 'baton.showLog', 'baton.connect'] });
}

async function forgetSession(shell: Shell, chosen: z.infer<typeof chosenSchema> | undefined): Promise<void> {
  const dir = shell.writableFolder();
  chosen ??= await pickSession(shell);
  if (!chosen) return;
  const detail =
    'Baton removes it from the history, the index, the mined records and the wake-up files, and never imports it again. The agent’s own log is not touched. This cannot be undone.';
  if (!(await vscode.window.showWarningMessage(`Forget “${chosen.title}”?`, { modal: true, detail }, 'Forget'))) return;
  shell.tell(
    (await shell.callWithProgress('Forgetting', 'forgetSession', { session: chosen.session }, { dir })).receipt,
  );
}

async function pickSession(shell: Shell): Promise<z.infer<typeof chosenSchema> | undefined> {
  const { sessions } = await shell.call('sessionTitles', {});
  if (!sessions.length) return void shell.tell('This project has no session to forget.');
  const entries = sessions.map(({ id, title, turns, updatedAt }) => ({
    session: id,
    title,
    label: withoutIcons(title),
    description: `${counted(turns, 'turn')} · ${ago(updatedAt)} · ${id}`,
  }));
  return vscode.window.showQuickPick(entries, { title: 'Forget a Session', matchOnDescription: true });
}
