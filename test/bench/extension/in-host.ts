// Watches the extension host's event loop while Baton works. The figure includes VS Code's own work on that thread
// and any wait for a core, so the idle host is measured too.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';

export async function run() {
  const base = join(vscode.workspace.workspaceFolders[0].uri.fsPath, '..');
  const { executeCommand } = vscode.commands;
  // A page loads and asks for its data after the command that opens it has returned.
  const opening = (...command) => executeCommand(...command).then(() => pause(5000));
  const work = {
    idle: () => pause(5000),
    'import of 1,000 sessions': () => executeCommand('baton.import', vscode.Uri.file(join(base, 'logs'))),
    'Reincarnate on a 10 MB log': () =>
      executeCommand('baton.reincarnate', { intent: 'Go on.', from: join(base, 'large.jsonl') }),
    search: () => opening('baton.search', 'retry timeout'),
    'list of sessions': () => opening('baton.showSessions'),
  };
  await vscode.extensions.getExtension('baton.baton').activate();
  await pause(5000);
  const lines = [];
  for (const [name, task] of Object.entries(work)) {
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    await task();
    delay.disable();
    lines.push(`longest block, ${name}: ${(delay.max / 1e6).toFixed(0)} ms; target 50`);
  }
  writeFileSync(join(base, 'figures.txt'), lines.join('\n'));
}
