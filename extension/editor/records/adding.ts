import * as vscode from 'vscode';
import { FORMS } from '../../core/records/forms.js';
import type { InputOf } from '../../operations/catalog.js';
import type { Editor } from '../feature.js';
import { ask } from './ask.js';

type Draft = InputOf<'recordsAdd'>;

const REMEMBERED: (vscode.QuickPickItem & { draft: Draft })[] = [
  { label: 'Fact', description: 'that the code does not say', draft: { kind: 'memory', category: 'fact' } },
  { label: 'Preference', description: 'how you like it done', draft: { kind: 'memory', category: 'preference' } },
  { label: 'Constraint', description: 'a limit to keep within', draft: { kind: 'memory', category: 'constraint' } },
  { label: 'Decision', description: 'with its reason', draft: { kind: 'decision' } },
  { label: 'Instruction', description: 'for every agent', draft: { kind: 'instruction' } },
  { label: 'Procedure', description: 'a route, and the trap that it avoids', draft: { kind: 'procedure' } },
];

export function registerAdding({ shell, panel }: Editor): void {
  async function add(title: string, draft: Draft): Promise<void> {
    const dir = shell.writableFolder();
    const fields = FORMS[draft.kind].filter(({ rare, options }) => !rare && !options);
    const answers: Record<string, string> = {};
    for (const [at, { name, label, hint, required = false }] of fields.entries()) {
      const step = fields.length > 1 ? ` (${at + 1}/${fields.length})` : '';
      const answer = await ask(title + step, required ? label : `${label}, if any`, { placeHolder: hint, required });
      if (answer === undefined) return;
      if (answer) answers[name] = answer;
    }
    const { receipt } = await shell.call('recordsAdd', { ...draft, ...answers }, { dir });
    shell.tell(receipt, { Show: () => panel.open({ tab: draft.kind === 'dead-end' ? 'ruled-out' : 'memory' }) });
  }

  shell.command('baton.note', () => add('Add a Note', { kind: 'note' }));
  shell.command('baton.ruleOut', () => add('Rule Out an Approach', { kind: 'dead-end' }));

  shell.command('baton.remember', async () => {
    shell.writableFolder();
    const chosen = await vscode.window.showQuickPick(REMEMBERED, { title: 'Remember', placeHolder: 'What kind?' });
    if (chosen) await add(`Remember: ${chosen.label}`, chosen.draft);
  });

  // A checkpoint has too many fields for a row of input boxes.
  shell.command('baton.checkpoint', () => {
    shell.writableFolder();
    panel.open({ tab: 'checkpoints', params: { add: 'checkpoint' } });
  });

  shell.command('baton.handoff', async () => {
    shell.writableFolder();
    const to = await ask('Hand Off to an Agent', 'Which agent takes over?', { placeHolder: 'Such as codex or cursor' });
    if (to) panel.open({ tab: 'checkpoints', params: { add: 'checkpoint', to } });
  });
}
