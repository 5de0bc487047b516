// Writes a small project and its data folder with the built CLI, as test/surfaces/fixtures/released/NAME.zip.
// Run it once for each release that changes a stored format. Never replace an earlier one.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { zipSync } from 'fflate';
import { ROOT } from './steps.mjs';

const [name] = process.argv.slice(2);
if (!name) throw new Error('Name the fixture: node scripts/released-fixture.mjs format-2');
const base = mkdtempSync(join(tmpdir(), 'released-'));
const project = join(base, 'project');
mkdirSync(project);
const env = { PATH: process.env.PATH, HOME: base, BATON_HOME: join(base, 'data') };
const baton = (...args) =>
  JSON.parse(execFileSync(process.execPath, [join(ROOT, 'dist/baton.cjs'), ...args, '--json'], { cwd: project, env }));

const chat = join(base, 'chat.md');
copyFileSync(join(ROOT, 'media/sample/chat.md'), chat);
baton('reincarnate', 'Make refunds idempotent too.', '--from', chat);
baton('tried', 'Retry refunds in a cron job', '--ruled-out', 'They arrived an hour late');
baton('memory', 'add', 'Staging uses PgBouncer in transaction mode');
baton('checkpoint', '--task', 'Idempotent refunds', '--next', 'Claim refund events');
const { items } = baton('mined', 'list', '--kind', 'instruction');
baton('mined', 'edit', items[0].id, 'Add no service without asking');
baton('share', '--file', 'handoff.json');
baton('config', 'set', 'contextWindow', '500000');

const other = join(base, 'forgotten.md');
const turns = '### User Input\n\nRename the zeppelin module.\n\n### Planner Response\n\nIt is now called airship.\n';
writeFileSync(other, `# Chat Conversation\n\n${turns}`);
baton('forget-session', baton('import', other).imported[0].id);
rmSync(chat);

const files = readdirSync(base, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name));
const folder = join(ROOT, 'test/surfaces/fixtures/released');
mkdirSync(folder, { recursive: true });
const zip = zipSync(Object.fromEntries(files.map((file) => [relative(base, file), readFileSync(file)])));
writeFileSync(join(folder, `${name}.zip`), zip, { flag: 'wx' });
rmSync(base, { recursive: true });
