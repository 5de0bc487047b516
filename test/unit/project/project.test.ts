import { cpSync, mkdirSync, readdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { dataFolder } from '../../../extension/store/data-folder.js';
import { applySharing, hideFromGit } from '../../../extension/store/project/privacy.js';
import {
  adopt,
  findProjectRoot,
  isAdopted,
  openProject,
  pathInside,
} from '../../../extension/store/project/project.js';
import { sandbox } from '../../support/sandbox.js';

function adopted(root) {
  const project = openProject(root);
  adopt(project);
  return project;
}

describe('a project', () => {
  it('is the repository around the working directory, and opening it writes nothing', () => {
    const box = sandbox();
    box.write('src/deep/a.ts', '');
    const project = openProject(findProjectRoot(join(box.root, 'src/deep')));
    expect(project.root).toBe(box.root);
    expect(isAdopted(project)).toBe(false);
    expect(readdirSync(box.root).sort()).toEqual(['.git', 'src']);
  });

  it('shares its vault with its worktrees', () => {
    const box = sandbox();
    box.git('commit', '--allow-empty', '-m', 'first');
    box.git('worktree', 'add', '../side');
    expect(adopted(join(box.base, 'side')).vault).toBe(openProject(box.root).vault);
  });

  it.each([true, false])('finds its vault after a move (git: %s)', (git) => {
    const box = sandbox({ git });
    const { vault } = adopted(box.root);
    renameSync(box.root, join(box.base, 'moved'));
    expect(openProject(join(box.base, 'moved')).vault).toBe(vault);
  });

  it('does not inherit the vault of another repository that stood in its place', () => {
    const box = sandbox();
    box.git('commit', '--allow-empty', '-m', 'first');
    const { vault } = adopted(box.root);
    renameSync(box.root, join(box.base, 'moved'));
    mkdirSync(box.root);
    box.git('init');
    expect(openProject(box.root).vault).not.toBe(vault);
  });

  it("cannot take a living project's vault through a copied pointer", () => {
    const box = sandbox({ git: false });
    const { vault } = adopted(box.root);
    cpSync(box.root, join(box.base, 'download'), { recursive: true });
    expect(openProject(join(box.base, 'download')).vault).not.toBe(vault);
  });

  it('refuses a vault from a newer Baton', () => {
    const box = sandbox();
    writeFileSync(join(adopted(box.root).vault, 'vault.json'), '{"version":99}');
    expect(() => openProject(box.root)).toThrow(/newer Baton/);
  });

  it.each(['../out', '/abs', 'C:\\out', 'a\\..\\..\\out', '.git/hooks'])('refuses %s as its folder', (folder) => {
    const box = sandbox();
    box.write('.baton.json', JSON.stringify({ folder }));
    expect(() => openProject(box.root)).toThrow(/inside the project/);
  });

  it.each(['home', 'missing'])('refuses a path through a link to the %s folder outside', (target) => {
    const box = sandbox();
    symlinkSync(join(box.base, target), join(box.root, 'continuity'));
    expect(() => pathInside(box, 'continuity/BRIEFING.md')).toThrow(/outside the project/);
  });
});

describe('privacy', () => {
  const staged = (box) => (
    box.git('add', '-A'),
    box.git('diff', '--cached', '--name-only').split('\n').filter(Boolean)
  );

  it("hides only the named files, and keeps the user's own exclusions", async () => {
    const box = sandbox();
    box.write('.git/info/exclude', 'scratch.txt\n');
    await hideFromGit(adopted(box.root), ['archive/raw/session [1].md'], 'raw');
    for (const path of ['archive/raw/session [1].md', 'archive/raw/mine.md', 'scratch.txt']) box.write(path, 'x');
    expect(staged(box)).toEqual(['archive/raw/mine.md']);
  });

  it('shows shareable files, and no others, once sharing is on', async () => {
    const box = sandbox();
    await hideFromGit(adopted(box.root), ['continuity/records/'], 'shareable');
    await hideFromGit(openProject(box.root), ['HANDOFF.md'], 'private');
    for (const path of ['continuity/records/a.md', 'HANDOFF.md']) box.write(path, 'x');
    expect(staged(box)).toEqual([]);
    box.write('.baton.json', '{"shareRecords":true}');
    await applySharing(openProject(box.root));
    expect(staged(box)).toEqual(['.baton.json', 'continuity/records/a.md']);
  });

  it('keeps raw copies out of a repository that is made later', async () => {
    const box = sandbox({ git: false });
    await hideFromGit(adopted(box.root), ['archive/raw/session_1.md'], 'raw');
    box.write('archive/raw/session_1.md', 'x');
    box.git('init');
    expect(staged(box)).not.toContain('archive/raw/session_1.md');
  });
});

it.each([
  ['linux', {}, '/home/u', '/home/u/.local/share/baton'],
  ['linux', { XDG_DATA_HOME: '/data' }, '/home/u', '/data/baton'],
  ['darwin', {}, '/Users/u', '/Users/u/Library/Application Support/Baton'],
  ['win32', {}, 'C:\\Users\\u', 'C:\\Users\\u\\AppData\\Local\\Baton'],
  ['win32', { BATON_HOME: 'D:\\baton' }, 'C:\\Users\\u', 'D:\\baton'],
])('keeps its data in the usual place on %s with %o', (platform, env, home, folder) => {
  expect(dataFolder(env, platform, home)).toBe(folder);
});
