import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mergedManifest } from '../../../scripts/manifest.mjs';
import { REPOSITORY } from '../../support/sandbox.js';

const read = (path) => readFileSync(join(REPOSITORY, path), 'utf8');
const sourceOf = (folder) =>
  readdirSync(join(REPOSITORY, folder), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => read(join(folder, name)))
    .join('\n');
const found = (text, pattern) => [...new Set([...text.matchAll(pattern)].map((match) => match[1]))].sort();

const manifest = JSON.parse(read('package.json'));
const { commands, configuration, views, walkthroughs } = manifest.contributes;
const contributions = JSON.stringify(manifest.contributes);
const [host, pages] = ['extension/editor', 'webview-ui'].map(sourceOf);
const registered = found(host, /shell\.command(?:<.*>)?\(\s*'([\w.]+)'/g);
const settings = Object.keys(configuration.properties);

test('package.json holds what the features contribute (else run scripts/manifest.mjs)', () => {
  expect(manifest).toEqual(mergedManifest());
});

test('each contributed command is registered, and listed once', () => {
  const ids = commands.map(({ command }) => command);
  expect(ids.filter((id) => !registered.includes(id))).toEqual([]);
  expect(ids).toEqual([...new Set(ids)]);
});

test('each command that a menu, the walkthrough, a fix or a page names is registered', () => {
  const named = [
    ...found(contributions, /(?:"command":"|command:)(baton\.[\w.]+)/g),
    ...found(host + pages, /(?:executeCommand\(|runCommand\(|run\(|command: \[?|\.command = )\s*'(baton\.[\w.]+)'/g),
  ];
  expect(named.length).toBeGreaterThan(20);
  const ofViews = views.baton.map(({ id }) => `${id}.focus`);
  expect(named.filter((id) => !registered.includes(id) && !ofViews.includes(id))).toEqual([]);
});

test('the settings that the code reads are those in the manifest, each with a default and a description', () => {
  expect(found(host, /setting<[^(]+>\(\s*'([\w.]+)'/g)).toEqual(settings.toSorted());
  for (const [name, { default: initial, description, markdownDescription }] of Object.entries(
    configuration.properties,
  )) {
    expect(initial, name).toBeDefined();
    expect(description ?? markdownDescription, name).toMatch(/\.$/);
  }
});

test('each step of the walkthrough completes on something that the code reports', () => {
  const awaited = walkthroughs[0].steps.flatMap(({ completionEvents }) => completionEvents);
  const reported = found(host, /setContext(?:\(|', )'([\w.]+)'/g).map((key) => `onContext:${key}`);
  expect(awaited).toHaveLength(4);
  expect(awaited.filter((event) => !reported.includes(event))).toEqual([]);
});

test('each picture and icon that the manifest names exists', () => {
  const files = found(JSON.stringify(manifest), /"(media\/[^"]+\.\w+)"/g);
  expect(files).toContain('media/icon.png');
  expect(files.filter((path) => !existsSync(join(REPOSITORY, path)))).toEqual([]);
});

test('the manual names each setting and each command of the palette', () => {
  const manual = readdirSync(join(REPOSITORY, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => read(join('docs', name)))
    .join('\n');
  const hidden = (manifest.contributes.menus.commandPalette ?? []).filter(({ when }) => when === 'false');
  const titles = commands
    .filter(({ command }) => !hidden.some((entry) => entry.command === command))
    .map(({ title }) => title.replace(/(…|\.\.\.)$/, ''));
  expect([...settings, ...titles].filter((name) => !manual.includes(name))).toEqual([]);
});
