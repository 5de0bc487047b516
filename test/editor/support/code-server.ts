// VS Code as code-server, with a sandbox's HOME, and Chromium to show it.
import { execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { REPOSITORY } from '../../support/sandbox.js';
import { CACHE, findChromium, findCodeServer } from './programs.js';

/** Only ends a hung test: every wait is for an event. */
export const PATIENCE_MS = Number(process.env.BATON_PATIENCE_MS) || 90_000;

const QUIET = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.colorTheme': 'Dark Modern',
  'workbench.reduceMotion': 'on',
  'chat.disableAIFeatures': true,
  'extensions.ignoreRecommendations': true,
  'security.workspace.trust.startupPrompt': 'never',
  'remote.autoForwardPorts': false,
  'git.enabled': false,
};

function environment(box) {
  return { ...box.env, PATH: dirname(findCodeServer()) + delimiter + box.env.PATH, EXTENSIONS_GALLERY: '{}' };
}

const folders = (box) => ['--user-data-dir', join(box.base, 'data'), '--extensions-dir', join(box.base, 'extensions')];

function buildDigest() {
  const hash = createHash('sha256').update(readFileSync(join(REPOSITORY, 'package.json')));
  for (const top of ['dist', 'media']) {
    for (const entry of readdirSync(join(REPOSITORY, top), { recursive: true, withFileTypes: true })) {
      if (entry.isFile() && !entry.parentPath.endsWith('compiled'))
        hash.update(readFileSync(join(entry.parentPath, entry.name)));
    }
  }
  return hash.digest('hex');
}

/** Packs the present build, unless that was done already. */
export function packedExtension() {
  const [vsix, stamp] = ['baton.vsix', 'baton.vsix.sha256'].map((name) => join(CACHE, name));
  const digest = buildDigest();
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return vsix;
  mkdirSync(CACHE, { recursive: true });
  execFileSync(process.execPath, [join(REPOSITORY, 'scripts/package.mjs'), vsix], { stdio: 'pipe' });
  writeFileSync(stamp, digest);
  return vsix;
}

export function installExtension(box) {
  // A copy, because code-server's wrapper script breaks on a checkout whose path has spaces.
  const vsix = join(box.base, 'baton.vsix');
  cpSync(packedExtension(), vsix);
  execFileSync(findCodeServer(), [...folders(box), '--install-extension', vsix], {
    env: environment(box),
    stdio: 'pipe',
  });
  rmSync(vsix);
}

export function writeSettings(box, settings) {
  box.write(join(box.base, 'data/User/settings.json'), JSON.stringify({ ...QUIET, ...settings }));
}

/** Resolves to the server's URL. It stops when the test ends. */
export async function startCodeServer(box, { trusted = true } = {}) {
  const flags = '--bind-addr 127.0.0.1:0 --auth none --disable-telemetry --disable-update-check --disable-proxy';
  const args = [...folders(box), ...flags.split(' '), ...(trusted ? ['--disable-workspace-trust'] : [])];
  const server = spawn(findCodeServer(), args, { env: environment(box), detached: true });
  const closed = once(server, 'close');
  onTestFinished(async () => {
    // Its own process group, which holds the extension host and Baton's workers.
    if (server.exitCode === null) process.kill(-server.pid, 'SIGKILL');
    await closed;
  });
  let output = '';
  return new Promise((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (chunk) => {
        const url = /http:\/\/127\.0\.0\.1:\d+/.exec((output += chunk))?.[0];
        if (url) resolve(url);
      });
    }
    closed.then(() => reject(new Error(`code-server stopped:\n${output}`)), reject);
  });
}

/** A browser page that can reach this machine alone. */
export async function openBrowser() {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  onTestFinished(() => browser.close());
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  context.setDefaultTimeout(PATIENCE_MS);
  return context.newPage();
}
