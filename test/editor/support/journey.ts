import { onTestFinished, test } from 'vitest';
import { sandbox } from '../../support/sandbox.js';
import { installExtension, openBrowser, startCodeServer, writeSettings } from './code-server.js';
import { findChromium, findCodeServer, missing } from './programs.js';
import { workbench } from './workbench.js';

export { eventually } from './workbench.js';

/**
 * A test that uses the installed .vsix in a real VS Code. `run` gets a sandbox, and `open`, which starts the editor on
 * it. `folder: null` opens no folder, and `workspace` a .code-workspace file.
 */
export function journey(name, run, sandboxOptions = {}) {
  test(name, { timeout: 900_000 }, async (context) => {
    if (!findCodeServer()) missing(context, 'No code-server: install it or micromamba, or set BATON_CODE_SERVER.');
    if (!findChromium()) missing(context, 'No Chromium: install it, or set BATON_CHROMIUM.');
    const box = sandbox(sandboxOptions);

    async function open({ settings = {}, trusted = true, folder = box.root, workspace } = {}) {
      writeSettings(box, settings);
      installExtension(box);
      const url = await startCodeServer(box, { trusted });
      const code = workbench(await openBrowser());
      onTestFinished(async ({ task }) => {
        if (task.result?.state === 'fail') await code.screenshot(`failed-${name.replace(/\W+/g, '-').slice(0, 40)}`);
      });
      const place = workspace ? { workspace } : folder ? { folder } : { ew: 'true' };
      await code.page.goto(`${url}/?${new URLSearchParams(place).toString().replaceAll('+', '%20')}`);
      await code.meter.waitFor();
      return code;
    }

    await run({ box, open });
  });
}
