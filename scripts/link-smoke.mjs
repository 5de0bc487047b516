// `npm run smoke -- URL`: takes one link through its whole life on that server, with the built CLI and scratch folders.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { node, ROOT } from './steps.mjs';

const [server] = process.argv.slice(2);
if (!server) {
  console.error('Name the server to test: npm run smoke -- URL');
  process.exit(2);
}

const program = join(ROOT, 'dist/baton.cjs');
if (!existsSync(program)) node('scripts/build.mjs');
const scratch = mkdtempSync(join(tmpdir(), 'baton-smoke-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const project = join(scratch, 'project');
mkdirSync(project);

function baton(args, input) {
  const env = { ...process.env, BATON_HOME: join(scratch, 'data') };
  const options = { env, input: JSON.stringify(input), encoding: 'utf8' };
  return JSON.parse(spawnSync(process.execPath, [program, ...args, '--dir', project, '--json'], options).stdout);
}

function step(name, result, expected) {
  const differs = Object.entries(expected).some(([field, value]) => result[field] !== value);
  if (differs) {
    console.error(`✗ ${name}: ${result.message ?? JSON.stringify(result)}`);
    process.exit(1);
  }
  console.log(`✓ ${name}`);
  return result;
}

baton(['checkpoint', '--task', 'Smoke test']);
const { url, id } = step('share', baton(['share', '--server', server, '--expires', '1']), { status: 'created' });

const page = await fetch(url);
assert.match(await page.text(), /page\.js/);
assert.match(page.headers.get('x-robots-tag'), /noindex/);
assert.match(page.headers.get('content-security-policy'), /default-src 'none'/);
step('page', await fetch(new URL('/page.js', url)), { status: 200 });

const contribute = (value) => baton(['contribute', url, '--base', '1'], [{ op: 'add_task', value }]);
step('contribute', contribute('First'), { status: 'committed', version: 2 });
step('stale base', contribute('Second'), { reason: 'stale_base' });
step('open', baton(['open', url]), { version: 2, seal: 'verified' });
step('wrong key', baton(['open', url.replace(/#k=.*/, `#k=${'A'.repeat(43)}`)]), { reason: 'wrong_key' });
step('revoke', baton(['links', 'revoke', id]), { status: 'revoked' });
step('gone', baton(['open', url]), { reason: 'revoked' });
