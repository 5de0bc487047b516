import * as vscode from 'vscode';
import { isRestorable, restoring } from '../../core/records/restoring.js';
import type { Row } from '../../core/records/rows.js';
import { ago } from '../../core/text/display.js';
import type { Editor } from '../feature.js';
import { withoutIcons } from '../shell/inert.js';

const LONGEST_LABEL = 200;
const TABS: Partial<Record<Row['kind'], string>> = { checkpoint: 'checkpoints', 'dead-end': 'ruled-out' };

export function registerChanging({ shell, panel }: Editor): void {
  async function pick(verb: 'Edit' | 'Retire' | 'Restore'): Promise<Row | undefined> {
    shell.writableFolder();
    const gone = verb === 'Restore';
    const { rows } = await shell.call('recordRows', { gone });
    const items = (gone ? rows.filter(isRestorable) : rows).map((row) => ({
      row,
      label: withoutIcons(row.head.slice(0, LONGEST_LABEL)),
      description: [row.mined && 'mined', row.kind.replace('-', ' '), row.at && ago(row.at)]
        .filter(Boolean)
        .join(' · '),
      detail: withoutIcons(row.detail.slice(0, LONGEST_LABEL)),
    }));
    if (items.length) {
      const options = { title: `${verb} a Record`, matchOnDescription: true, matchOnDetail: true };
      return (await vscode.window.showQuickPick(items, { ...options, placeHolder: 'Type to filter' }))?.row;
    }
    if (gone) shell.tell('No record is retired.');
    else shell.tell('Nothing is recorded yet.', { 'Add a Note': () => vscode.commands.executeCommand('baton.note') });
    return undefined;
  }

  shell.command('baton.editRecord', async () => {
    const row = await pick('Edit');
    if (row) panel.open({ tab: TABS[row.kind] ?? (row.mined ? 'mined' : 'memory'), params: { edit: row.id } });
  });

  shell.command('baton.retireRecord', async () => {
    const row = await pick('Retire');
    if (!row) return;
    const dir = shell.writableFolder();
    const { receipt } = await shell.call(row.mined ? 'minedRetire' : 'recordsRetire', { id: row.id }, { dir });
    shell.tell(receipt, { Undo: () => shell.call(restoring(row), { id: row.id }, { dir }) });
  });

  shell.command('baton.restoreRecord', async () => {
    const row = await pick('Restore');
    if (row) shell.tell((await shell.call(restoring(row), { id: row.id })).receipt);
  });
}
