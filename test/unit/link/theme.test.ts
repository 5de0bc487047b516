import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { REPOSITORY } from '../../support/sandbox.js';

const read = (path) => readFileSync(join(REPOSITORY, 'webview-ui', path), 'utf8');

it('gives the link page every editor colour that the design tokens have no fallback for', () => {
  const needed = [...read('components/tokens.css').matchAll(/^ +--[\w-]+:.*?var\((--vscode-[\w-]+)\)/gm)].map(
    ([, name]) => name,
  );
  expect(needed.length).toBeGreaterThan(4);
  expect(needed.filter((name) => !read('link-page/theme.css').includes(`${name}:`))).toEqual([]);
});
