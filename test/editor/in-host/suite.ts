// Runs inside the extension host, by the `run` contract of @vscode/test-electron. The workspace holds chat.md.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';

const extension = vscode.extensions.getExtension('baton.baton');
const root = vscode.workspace.workspaceFolders[0].uri.fsPath;
const { executeCommand } = vscode.commands;

const cases = {
  async 'activating writes nothing'() {
    await extension.activate();
    assert.deepEqual(readdirSync(root).sort(), ['.git', 'chat.md']);
  },

  async 'every contributed command is registered'() {
    const registered = await vscode.commands.getCommands(true);
    const contributed = extension.packageJSON.contributes.commands.map(({ command }) => command);
    assert.deepEqual(
      contributed.filter((command) => !registered.includes(command)),
      [],
    );
  },

  async 'Reincarnate with arguments asks nothing, and keeps to the budget setting'() {
    await vscode.workspace.getConfiguration().update('baton.handoff.budget', 600, vscode.ConfigurationTarget.Global);
    await executeCommand('baton.reincarnate', { intent: 'Ship the importer.', from: join(root, 'chat.md') });
    assert.match(await vscode.env.clipboard.readText(), /Ship the importer\./);
    const wakeUp = ['REINCARNATION_GAMEPLAN', 'BRIEFING', 'CURRENT_PULSE'].map((name) =>
      readFileSync(join(root, 'continuity', `${name}.md`)),
    );
    assert.ok(Buffer.concat(wakeUp).length <= 4 * 600);
  },

  async 'a refused Reincarnate leaves the last handoff whole'() {
    await executeCommand('baton.reincarnate', { intent: 'Something else.', from: join(root, 'missing.md') });
    assert.ok(existsSync(join(root, 'HANDOFF.md')));
    assert.match(readFileSync(join(root, 'continuity/REINCARNATION_GAMEPLAN.md'), 'utf8'), /Ship the importer\./);
  },

  async 'there is only ever one Baton panel'() {
    const panels = () =>
      vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs).filter(({ label }) => label === 'Baton');
    const opened = new Promise((resolve) =>
      vscode.window.tabGroups.onDidChangeTabs(() => panels().length && resolve()),
    );
    for (const command of ['baton.openPanel', 'baton.doctor', 'baton.showSessions']) await executeCommand(command);
    await opened;
    // A round trip, after which the workbench has opened all that it was asked to.
    await vscode.commands.getCommands();
    assert.equal(panels().length, 1);
  },
};

export async function run() {
  const results = {};
  for (const [name, check] of Object.entries(cases)) {
    results[name] = await check().then(
      () => 'passed',
      (error) => error.stack,
    );
  }
  await vscode.workspace.fs.writeFile(
    vscode.Uri.file(join(root, '..', 'results.json')),
    Buffer.from(JSON.stringify(results)),
  );
}
