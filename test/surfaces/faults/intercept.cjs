/* eslint-disable @typescript-eslint/no-require-imports -- `node --require` takes CommonJS */
// Stands between a process and its disk. Every write, sync, rename and unlink passes through `onStep` first.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');

const KINDS = {
  writeSync: 'write',
  writeFileSync: 'write',
  copyFileSync: 'write',
  appendFileSync: 'write',
  truncateSync: 'truncate',
  ftruncateSync: 'truncate',
  fsyncSync: 'sync',
  renameSync: 'rename',
  rmSync: 'unlink',
  unlinkSync: 'unlink',
};
/** Giving up a lock changes no data, and every step in between leaves a dead process's lock behind. */
const CLAIM = /[\\/](?:shared|reserved|pending|exclusive|indexer)~[^\\/]*$/;

/** `onStep(kind, tear)`: `tear` does the first half of a write. Returns a function that undoes the interception. */
function intercept(onStep) {
  const real = Object.fromEntries(Object.keys(KINDS).map((name) => [name, fs[name]]));
  let isInside = false;
  for (const [name, kind] of Object.entries(KINDS)) {
    fs[name] = (...args) => {
      const [target, data, offset, length, position] = args;
      if (isInside || target === 1 || target === 2 || CLAIM.test(String(target))) return real[name](...args);
      function tear() {
        if (name === 'writeFileSync') real.writeFileSync(target, data.slice(0, data.length >> 1), offset);
        if (name === 'writeSync' && length) real.writeSync(target, data, offset, length >> 1, position);
      }
      isInside = true;
      try {
        onStep(kind, tear);
        return real[name](...args);
      } finally {
        isInside = false;
      }
    };
  }
  syncBuiltinESMExports();
  return () => {
    Object.assign(fs, real);
    syncBuiltinESMExports();
  };
}

module.exports = { intercept };
