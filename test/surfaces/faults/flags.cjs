/* eslint-disable @typescript-eslint/no-require-imports -- `node --require` takes CommonJS */
// Preloaded: prints each V8 flag that the process sets.
const v8 = require('node:v8');

const set = v8.setFlagsFromString;
v8.setFlagsFromString = (flag) => {
  require('node:fs').writeSync(2, `${flag}\n`);
  set(flag);
};
