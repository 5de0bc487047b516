/* eslint-disable @typescript-eslint/no-require-imports -- `node --require` takes CommonJS */
// Preloaded into a measured process: reports its CPU time and peak memory on descriptor 3.
process.on('exit', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const usage = { cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMb: (maxRSS * 1024) / 1e6 };
  require('node:fs').writeSync(3, JSON.stringify(usage));
});
