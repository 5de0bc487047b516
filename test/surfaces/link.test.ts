import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { commit } from '../../extension/core/link/exchange.js';
import { remoteCarrier } from '../../extension/core/link/remote.js';
import { adding, batonServe, makeLink, newReader } from '../support/links.js';
import { REPOSITORY, sandbox } from '../support/sandbox.js';

const smoke = (box, ...args) =>
  spawnSync(process.execPath, [join(REPOSITORY, 'scripts/link-smoke.mjs'), ...args], {
    env: box.env,
    encoding: 'utf8',
  });

describe('baton serve', () => {
  it('listens on loopback, and passes the smoke test', async () => {
    const box = sandbox();
    const { url } = await batonServe(box);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect(smoke(box, url)).toMatchObject({ status: 0, stdout: expect.stringContaining('✓ gone') });
    expect(smoke(box)).toMatchObject({ status: 2, stdout: '' });
    expect(box.refused('serve', '--port', new URL(url).port).reason).toBe('port_in_use');
  });

  it('loses no acknowledged version when it is killed', async () => {
    const box = sandbox();
    let server = await batonServe(box);
    const links = await Promise.all([1, 2, 3].map(() => makeLink(server.url)));
    const acknowledged = links.map(() => []);
    const carrierOf = (link) => remoteCarrier({ ...link, server: server.url }, newReader());
    // Each kill comes right upon one acknowledgement, with the other writers' requests under way.
    for (const writes of [1, 3, 5, 8]) {
      let count = 0;
      const writers = links.map(async (link, at) => {
        for (let base = (await carrierOf(link).load()).steps.length; ; base++) {
          acknowledged[at].push(await commit(carrierOf(link), adding(base, `Step ${base}`), 'w'));
          if (++count === writes) await server.kill();
        }
      });
      for (const { reason } of await Promise.allSettled(writers)) expect(reason.reason).toBe('server_unreachable');
      server = await batonServe(box);
      for (const [at, link] of links.entries()) {
        const { steps, mismatch } = await carrierOf(link).load();
        expect(mismatch).toBeNull();
        for (const version of acknowledged[at]) expect(steps[version.version - 1].sealed).toEqual(version);
      }
    }
    expect(acknowledged.flat().length).toBeGreaterThanOrEqual(17);
  });
});

it('shares over MCP and contributes from the command line', async () => {
  const box = sandbox();
  box.baton('config', 'set', 'server', (await batonServe(box)).url);
  const client = await box.mcp();
  const call = async (name, input = {}) => (await client.callTool({ name, arguments: input })).structuredContent;
  const names = (await client.listTools()).tools.map(({ name }) => name);
  expect(names).toEqual(
    expect.arrayContaining([
      'stage_handoff',
      'get_handoff_receipt',
      'read_handoff',
      'stage_contribution',
      'handback_settings',
    ]),
  );
  expect(names.filter((name) => /approv|commit|accept/.test(name))).toEqual([]);

  const { url } = await call('stage_handoff', { objective: 'Ship it', summary: 'Nearly' });
  const contribute = (input) => JSON.parse(box.run(['contribute', url, '--base', '1', '--json'], { input }).stdout);
  expect(contribute('not JSON').reason).toBe('invalid_input');
  expect(contribute('[{"op":"add_source","value":"x","url":"javascript:alert(1)"}]').reason).toBe('invalid_input');
  expect(contribute('[{"op":"set_summary","value":"Shipped"}]')).toMatchObject({ status: 'committed', version: 2 });
  expect(await call('read_handoff', { link: url })).toMatchObject({
    version: 2,
    seal: 'verified',
    state: { summary: 'Shipped' },
  });
  expect(box.baton('open', url, '--version', '1').state.summary).toBe('Nearly');
  expect(await call('stage_contribution', adding(1, 'Late'))).toMatchObject({
    status: 'refused',
    reason: 'stale_base',
    currentVersion: 2,
  });
});
