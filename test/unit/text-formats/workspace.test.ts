import { expect, test } from 'vitest';
import { read } from './fixtures.js';

/** A path that ends in a slash was listed; any other was viewed. */
function workspace(folder, paths) {
  const actions = paths.map(
    (path) =>
      `*${path.endsWith('/') ? 'Listed directory' : 'Viewed'} [x](file://${folder}${path.replace(/\/$/, '')}) *`,
  );
  return read(['# Chat Conversation', '### User Input', 'Fix it.', ...actions].join('\n\n')).sessions[0].cwd;
}

test.each([
  ['a flat folder', ['/', '/cart.py', '/tax.py']],
  ['a folder with most work one level down', ['/', '/run.py', '/core/', '/core/a.py', '/core/b.py', '/core/c.py']],
  ['two halves', ['/frontend/src/a.ts', '/frontend/src/b.ts', '/backend/app/a.py']],
  ['a Unity project', ['/Assets/Scripts/Cart.cs', '/Assets/Scripts/Tax.cs']],
  ['an app beside its tests', ['/web/src/a.ts', '/design/a.html', '/e2e/a.ts']],
])('the workspace of %s', (_, paths) => {
  expect(workspace('/D:/games/my%20shop', paths)).toBe('d:/games/my shop');
});

test('a listed parent is not the workspace', () => {
  const paths = ['/', '/shop/frontend/a.ts', '/shop/frontend/b.ts', '/shop/backend/a.py', '/shop/backend/b.py'];
  expect(workspace('/d:/clients', paths)).toBe('d:/clients/shop');
});

test.each([
  ['files of a folder that could lie at any depth', '/d:/shop/core', ['/a.py', '/b.py']],
  ['two projects', '/d:/clients', ['/', '/shop/src/a.ts', '/blog/src/a.ts']],
  ['loose files', '/c:/Users/ann/Desktop', ['/', '/a.py', '/b.py']],
  ['a system folder', '/etc/nginx', ['/', '/nginx.conf']],
  ['one half', '/d:/clients', ['/backend/a.py', '/backend/b.py']],
  ['a web project’s assets', '/d:/shop/static', ['/assets/scripts/a.js']],
])('no workspace for %s', (_, folder, paths) => {
  expect(workspace(folder, paths)).toBeNull();
});
