// Builds everything that ships into dist/. Each file in scripts/bundles/ builds one part.
import { readdirSync, rmSync } from 'node:fs';

process.chdir(`${import.meta.dirname}/..`);
rmSync('dist', { recursive: true, force: true });
const parts = readdirSync('scripts/bundles').filter((name) => name.endsWith('.mjs'));
await Promise.all(parts.map(async (name) => (await import(`./bundles/${name}`)).build()));
