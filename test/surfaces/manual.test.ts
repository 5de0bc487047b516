import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { listings } from '../../extension/operations/catalog.js';
import { projectSettingsSchema } from '../../extension/store/project/project-settings.js';
import { userSettingsSchema } from '../../extension/store/user-settings.js';
import { BATON, REPOSITORY, sandbox } from '../support/sandbox.js';

const read = (page) => readFileSync(join(REPOSITORY, page), 'utf8');
const PAGES = ['README.md', 'SECURITY.md', ...readdirSync(join(REPOSITORY, 'docs')).map((name) => `docs/${name}`)];

it('lists every command, tool and setting', () => {
  const names = Object.values(listings).flatMap(({ command, tool }) => [command, tool].filter(Boolean));
  expect(names.filter((name) => !new RegExp(`\`${name}[\` ]`).test(read('docs/commands.md')))).toEqual([]);
  const settings = Object.keys({ ...userSettingsSchema.shape, ...projectSettingsSchema.shape });
  expect(settings.filter((name) => !read('docs/settings.md').includes(`\`${name}\``))).toEqual([]);
});

it('links only to pages and headings that exist', () => {
  const anchorsOf = (text) =>
    [...text.matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = PAGES.flatMap((page) =>
    [
      ...read(page)
        .replace(/`[^`\n]*`/g, '')
        .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g),
    ].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      const found = existsSync(join(REPOSITORY, target)) && (!anchor || anchorsOf(read(target)).includes(anchor));
      return found ? [] : [`${page}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});

it('has workflows that run as written, in the sample project', () => {
  const box = sandbox();
  const { folder } = box.baton('sample');
  const lines = [...read('docs/workflows.md').matchAll(/^baton .+$/gm)].map(([line]) => line);
  expect(lines.length).toBeGreaterThan(10);
  for (const line of lines) {
    const script = `baton() { "$NODE" "$BATON" "$@"; }; ${line}`;
    const done = spawnSync('sh', ['-c', script], {
      cwd: folder,
      env: { ...box.env, NODE: process.execPath, BATON },
      encoding: 'utf8',
    });
    expect([line, done.status, done.stderr]).toEqual([line, 0, '']);
  }
});
