// Runs before every test file, so that no test can read or write the real user's agent logs and settings.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const home = realpathSync(mkdtempSync(join(tmpdir(), 'baton-home-')));
const redirections = /^(XDG_|BATON_HOME$|CLAUDE_|CODEX_|GEMINI_|GIT_|APPDATA$|LOCALAPPDATA$)/;
for (const name of Object.keys(process.env)) if (redirections.test(name)) delete process.env[name];
process.env.HOME = process.env.USERPROFILE = home;
afterAll(() => rmSync(home, { recursive: true, force: true }));
