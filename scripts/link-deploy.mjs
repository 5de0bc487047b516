// `npm run deploy`: the link server to the Cloudflare account that wrangler is logged in to. It creates the D1
// database if need be, and migrates it before the new code goes live. With --dry-run it only bundles.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parse } from 'jsonc-parser';
import { build } from './bundles/link.mjs';
import { heading, ROOT, run } from './steps.mjs';

const { values } = parseArgs({ options: { 'dry-run': { type: 'boolean' } } });
const wrangler = (args, options) => run(process.execPath, ['node_modules/wrangler/bin/wrangler.js', ...args], options);

process.chdir(ROOT);
await build();

// npm keeps the flag for itself when it is given without `--`.
if (values['dry-run'] || process.env.npm_config_dry_run) wrangler(['deploy', '--dry-run']);
else {
  const config = parse(readFileSync('wrangler.jsonc', 'utf8'));
  const [database] = config.d1_databases;
  const findId = () =>
    JSON.parse(wrangler(['d1', 'list', '--json'], { stdio: ['inherit', 'pipe', 'inherit'] })).find(
      ({ name }) => name === database.database_name,
    )?.uuid;

  heading('Database');
  if (!findId()) wrangler(['d1', 'create', database.database_name, '--no-update-config']);
  // The id belongs to one account, so it goes in a copy of the config and not in the repository.
  database.database_id = findId();
  const copy = 'wrangler.deploy.json';
  writeFileSync(copy, JSON.stringify(config));
  process.on('exit', () => rmSync(copy, { force: true }));
  wrangler(['d1', 'migrations', 'apply', database.binding, '--remote', '--config', copy]);

  heading('Worker');
  wrangler(['deploy', '--config', copy]);
}
