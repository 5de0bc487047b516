// Runs a suite inside a real extension host: code-server's where there is one, else desktop VS Code's.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { downloadAndUnzipVSCode, runTests } from '@vscode/test-electron';
import { buildSync } from 'esbuild';
import { REPOSITORY } from '../../support/sandbox.js';
import { openBrowser, startCodeServer, writeSettings } from './code-server.js';
import { CACHE, findChromium, findCodeServer, missing } from './programs.js';

async function inCodeServer(box, suite) {
  const url = new URL(await startCodeServer(box));
  const page = await openBrowser();
  const remote = (path) => `vscode-remote://${url.host}${pathToFileURL(path).pathname}`;
  const payload = [
    ['extensionDevelopmentPath', remote(REPOSITORY)],
    ['extensionTestsPath', remote(suite)],
  ];
  let exit;
  const exited = new Promise((resolve) => (exit = resolve));
  await page.exposeFunction('codeAutomationExit', exit);
  await page.exposeFunction('codeAutomationLog', (type, args) => type === 'error' && console.error(...args));
  await page.goto(
    `${url}?folder=${encodeURIComponent(box.root)}&payload=${encodeURIComponent(JSON.stringify(payload))}`,
  );
  if ((await exited) !== 0) throw new Error('The suite did not run to its end.');
}

async function inDesktop(context, box, suite) {
  const vscodeExecutablePath = await downloadAndUnzipVSCode({ cachePath: join(CACHE, 'vscode') }).catch((error) =>
    missing(context, `No code-server with Chromium, and VS Code could not be downloaded (${error.message}).`),
  );
  await runTests({
    vscodeExecutablePath,
    extensionDevelopmentPath: REPOSITORY,
    extensionTestsPath: suite,
    extensionTestsEnv: box.env,
    launchArgs: [
      box.root,
      `--user-data-dir=${join(box.base, 'data')}`,
      `--extensions-dir=${join(box.base, 'extensions')}`,
    ],
  });
}

export async function runInHost(context, box, entry) {
  const suite = join(CACHE, 'in-host-suite.cjs');
  buildSync({ entryPoints: [entry], outfile: suite, bundle: true, platform: 'node', external: ['vscode'] });
  writeSettings(box, {});
  await (findCodeServer() && findChromium() ? inCodeServer(box, suite) : inDesktop(context, box, suite));
}
