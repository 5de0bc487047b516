// Usage: writer DATABASE COMMITS [kill STEP | full STEP | hang]. A step is a write, sync or removal.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { parentPort } from 'node:worker_threads';
import { openDatabase } from '../../../extension/store/sqlite/database.js';

const [path, commits, mishap, step] = process.argv.slice(2);
let steps = 0;
for (const name of ['writeSync', 'fsyncSync', 'rmSync']) {
  const original = fs[name];
  fs[name] = (...args) => {
    steps++;
    if (mishap === 'kill' && steps === Number(step)) process.kill(process.pid, 'SIGKILL');
    if (mishap === 'full' && name === 'writeSync' && steps >= Number(step)) {
      throw Object.assign(new Error('no space left'), { code: 'ENOSPC' });
    }
    return original(...args);
  };
}
syncBuiltinESMExports();

const database = await openDatabase(path);
for (let commit = 0; commit < Number(commits); commit++) {
  database.transaction(() => {
    database.run('UPDATE counters SET n = n + 1');
    if (mishap !== 'hang') return;
    parentPort?.postMessage('writing');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  });
}
