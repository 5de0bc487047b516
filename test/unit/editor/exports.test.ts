import { appendFileSync, renameSync } from 'node:fs';
import { basename, join, posix, win32 } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FinishedFiles } from '../../../extension/editor/exports/finished-files.js';
import { resolveFolders } from '../../../extension/editor/exports/folders.js';
import { sandbox } from '../../support/sandbox.js';

test('Export folders start at home, in each project, or where they say', () => {
  const entries = ['~/Downloads', '.', '/mnt/chats/', '~other', '~'];
  expect(resolveFolders(entries, ['/a', '/b'], '/home/dev', posix)).toEqual([
    ...['/home/dev/Downloads', '/a', '/b', '/mnt/chats', '/a/~other', '/b/~other', '/home/dev'],
  ]);
});

test('Export folders follow Windows path rules', () => {
  const entries = ['~/Downloads', '~\\Downloads', 'chats', 'D:/Exports', '\\\\nas\\share\\chats'];
  expect(resolveFolders(entries, ['c:\\my shop'], 'C:\\Users\\dév', win32)).toEqual([
    ...['C:\\Users\\dév\\Downloads', 'c:\\my shop\\chats', 'D:\\Exports', '\\\\nas\\share\\chats'],
  ]);
});

test('a file is reported once its writer is quiet; an empty file or a partial download never is', async () => {
  const box = sandbox({ git: false });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const reported = [];
  const files = new FinishedFiles((path) => reported.push(basename(path)));
  onTestFinished(() => void (files.dispose(), vi.useRealTimers()));
  const timers = vi.spyOn(globalThis, 'setTimeout');
  const until = async (condition) => {
    while (!condition()) await new Promise(setImmediate);
  };
  const noticed = (write) => {
    const before = timers.mock.calls.length;
    write();
    return until(() => timers.mock.calls.length > before);
  };
  files.watch([join(box.root, 'absent'), box.root]);

  const download = box.write('zip.crdownload', 'half');
  await noticed(() => box.write('empty.md', ''));
  for (let part = 0; part < 5; part++) {
    await noticed(() => appendFileSync(join(box.root, 'chat.md'), 'more'));
    vi.advanceTimersByTime(600);
  }
  await noticed(() => renameSync(download, join(box.root, 'whole.zip')));
  expect(reported).toEqual([]);
  await until(() => vi.advanceTimersByTime(100) && reported.includes('whole.zip') && reported.includes('chat.md'));
  expect(reported.toSorted()).toEqual(['chat.md', 'whole.zip']);
});
