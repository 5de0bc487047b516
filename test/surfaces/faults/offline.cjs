/* eslint-disable @typescript-eslint/no-require-imports -- `node --require` takes CommonJS */
// Preloaded into Baton: notes in NETWORK_LOG each try to reach the network or to start a program, and blocks the former.
const childProcess = require('node:child_process');
const dgram = require('node:dgram');
const dns = require('node:dns');
const { appendFileSync } = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const net = require('node:net');

const note = (line) => appendFileSync(process.env.NETWORK_LOG, `${line}\n`);

function block(owner, names) {
  for (const name of names) {
    owner[name] = () => {
      note(`network ${name}`);
      throw new Error('The network is closed in this test.');
    };
  }
}

block(net.Socket.prototype, ['connect']);
block(net.Server.prototype, ['listen']);
block(dgram.Socket.prototype, ['bind', 'connect', 'send']);
block(globalThis, ['fetch']);
for (const owner of [dns, dns.promises])
  block(
    owner,
    Object.keys(owner).filter((name) => /^(?:lookup|resolve|reverse)/.test(name)),
  );

for (const name of ['spawn', 'spawnSync', 'exec', 'execSync', 'execFile', 'execFileSync']) {
  const real = childProcess[name];
  childProcess[name] = (...args) => {
    note(`program ${args[0]} ${Array.isArray(args[1]) ? args[1].join(' ') : ''}`);
    return real(...args);
  };
}
syncBuiltinESMExports();
