/* eslint-disable @typescript-eslint/no-require-imports -- `node --require` takes CommonJS */
// Preloaded into Baton: kills it at step KILL_AT, halfway through if that step is a write. KILL_ONLY names the kinds that count.
const fs = require('node:fs');
const { intercept } = require('./intercept.cjs');

// With WRITE_IN_PLACE, a draft is the file itself, as it would be without atomic replacement.
if (process.env.WRITE_IN_PLACE) {
  const { openSync, renameSync } = fs;
  const inPlace = (path) => String(path).replace(/([\\/])\.([^\\/]+)\.\d+-\w+\.baton-tmp$/, '$1$2');
  fs.openSync = (path, flags, mode) => openSync(inPlace(path), inPlace(path) === String(path) ? flags : 'w', mode);
  fs.renameSync = (from, to) => renameSync(inPlace(from), to);
}

let steps = 0;
intercept((kind, tear) => {
  if (process.env.KILL_ONLY?.includes(kind) === false || ++steps !== Number(process.env.KILL_AT)) return;
  tear();
  fs.writeSync(2, `killed at a ${kind}\n`);
  process.kill(process.pid, 'SIGKILL');
});
