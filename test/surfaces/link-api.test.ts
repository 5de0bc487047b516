// One suite for both homes of the server.
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { nextStep } from '../../extension/core/link/chain.js';
import { cipherFor, newCredentials } from '../../extension/core/link/cipher.js';
import { commit } from '../../extension/core/link/exchange.js';
import { remoteCarrier, revokeLink } from '../../extension/core/link/remote.js';
import { LARGEST_REQUEST } from '../../extension/core/link/wire.js';
import { SERVER_LIMITS } from '../../extension/server/limits.js';
import { adding, embeddedServer, makeLink, newReader, refusalOf, STATE, workerServer } from '../support/links.js';

const DAY = 86_400_000;
const ENVELOPE = { format: 1, nonce: 'n'.repeat(16), ciphertext: 'c'.repeat(40) };
const creation = (more) => ({
  id: newCredentials().id,
  envelope: ENVELOPE,
  writeHash: 'w'.repeat(43),
  ownerHash: 'o'.repeat(43),
  ...more,
});

describe.each([
  ['embedded storage', embeddedServer],
  ['a Worker on D1', workerServer],
])('the link server on %s', (_name, start) => {
  let server;
  beforeAll(async () => (server = await start()));
  afterAll(() => server?.stop());
  beforeEach(() => server.sql('DELETE FROM request_counts'));

  async function call(method, path, body, token) {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    const response = await fetch(`${server.url}/api/h${path}`, { method, headers, body: JSON.stringify(body) });
    return { ...(await response.json()), http: response.status, headers: response.headers };
  }
  const put = async (link, body) => call('PUT', `/${link.id}`, body, (await cipherFor(link)).writeToken);
  const rowsOf = ({ id }) => server.sql('SELECT * FROM versions WHERE link_id = ? ORDER BY version', id);
  const expire = ({ id }) => server.sql('UPDATE links SET expires_at = ? WHERE id = ?', Date.now() - 1, id);

  it('keeps every version, and gives back any one', async () => {
    const link = await makeLink(server.url, { versions: 3 });
    const { steps, mismatch } = await link.carrier().load();
    expect([mismatch, steps[0].state, steps[2].state.tasks.at(-1).title]).toEqual([null, STATE, 'Step 2']);
    expect(await call('GET', `/${link.id}`)).toMatchObject({ version: 3, currentVersion: 3 });
    const second = await call('GET', `/${link.id}?version=2`);
    expect([second.version, second.envelope.nonce]).toEqual([2, (await rowsOf(link))[1].nonce]);
    expect(await call('GET', `/${link.id}?version=4`)).toMatchObject({ http: 404, reason: 'no_version' });
    expect(await call('GET', `/${newCredentials().id}`)).toMatchObject({ http: 404, reason: 'not_found' });
  });

  it('stores no text, key or token, and a fresh nonce for each version', async () => {
    const link = await makeLink(server.url, { versions: 3 });
    const rows = await rowsOf(link);
    const stored =
      JSON.stringify([rows, await server.sql('SELECT * FROM links')]) +
      rows.map((row) => Buffer.from(row.ciphertext, 'base64url')).join();
    for (const secret of [
      'webhook',
      'tester',
      'Step 1',
      link.key,
      link.ownerToken,
      (await cipherFor(link)).writeToken,
    ]) {
      expect(stored).not.toContain(secret);
    }
    expect(new Set(rows.map(({ nonce }) => nonce)).size).toBe(3);
  });

  it('lets exactly one of 50 writers on one base win', async () => {
    const link = await makeLink(server.url);
    const base = await link.carrier().load();
    const rivals = await Promise.all(
      Array.from({ length: 50 }, (_, n) => nextStep(base, adding(1, `Writer ${n}`), 'w')),
    );
    const won = await Promise.all(rivals.map(({ sealed }) => link.carrier().append(sealed)));
    expect(won.filter(Boolean)).toHaveLength(1);
    const { steps, mismatch } = await link.carrier().load();
    expect([steps.length, steps[1].sealed, mismatch]).toEqual([2, rivals[won.indexOf(true)].sealed, null]);
    expect(await put(link, { expectedVersion: 1, envelope: ENVELOPE })).toMatchObject({
      http: 409,
      reason: 'stale_base',
      currentVersion: 2,
    });
  });

  it('writes nothing for someone who has only the id', async () => {
    const link = await makeLink(server.url);
    const { writeHash } = await call('GET', `/${link.id}`);
    for (const token of ['', writeHash]) {
      expect(await call('PUT', `/${link.id}`, { expectedVersion: 1, envelope: ENVELOPE }, token)).toMatchObject({
        http: 403,
        reason: 'no_proof',
      });
    }
    expect(await call('POST', '', creation({ id: link.id }))).toMatchObject({ http: 409, reason: 'id_taken' });
    expect((await link.carrier().load()).steps.map(({ state }) => state)).toEqual([STATE]);
  });

  it('undoes the whole write when a part of it fails, and takes the next', async () => {
    const link = await makeLink(server.url);
    await server.sql("INSERT INTO versions VALUES (?, 2, 1, '', '')", link.id);
    expect(await put(link, { expectedVersion: 1, envelope: ENVELOPE })).toMatchObject({
      http: 500,
      reason: 'server_error',
    });
    await server.sql('DELETE FROM versions WHERE link_id = ? AND version = 2', link.id);
    expect((await commit(link.carrier(), adding(1, 'After'), 'w')).version).toBe(2);
  });

  it('is revoked by its owner alone, for good', async () => {
    const link = await makeLink(server.url, { versions: 2 });
    const { writeToken } = await cipherFor(link);
    expect((await refusalOf(revokeLink(server.url, link.id, writeToken))).reason).toBe('not_owner');
    await revokeLink(server.url, link.id, link.ownerToken);
    expect(await rowsOf(link)).toEqual([]);
    expect((await refusalOf(link.carrier().load())).reason).toBe('revoked');
    expect(await put(link, { expectedVersion: 2, envelope: ENVELOPE })).toMatchObject({ http: 410, reason: 'revoked' });
    expect((await call('POST', '', creation({ id: link.id }))).reason).toBe('id_taken');
  });

  it('expires 7 days after the last change, or as chosen', async () => {
    const daysLeft = ({ expiresAt }) => expiresAt && Math.round((Date.parse(expiresAt) - Date.now()) / DAY);
    expect(daysLeft(await call('POST', '', creation()))).toBe(7);
    expect(daysLeft(await call('POST', '', creation({ retentionDays: null })))).toBe(null);
    const link = await makeLink(server.url, { days: 30 });
    await server.sql('UPDATE links SET expires_at = ? WHERE id = ?', Date.now() + DAY, link.id);
    expect(daysLeft(await link.carrier().load())).toBe(1);
    await commit(link.carrier(), adding(1, 'Later'), 'w');
    expect(daysLeft(await link.carrier().load())).toBe(30);
    for (const retentionDays of [0, 366, 1.5, 'soon', true]) {
      expect(await call('POST', '', creation({ retentionDays }))).toMatchObject({
        http: 400,
        reason: 'invalid_retention',
      });
    }
  });

  it('refuses an expired link at once, and sweeps only that one', async () => {
    const [old, fresh, lasting] = await Promise.all([7, 7, null].map((days) => makeLink(server.url, { days })));
    await expire(old);
    expect(await put(old, { expectedVersion: 1, envelope: ENVELOPE })).toMatchObject({ http: 410, reason: 'expired' });
    await server.sql("INSERT INTO request_counts VALUES ('earlier', 1, 1)");
    await server.sweep();
    expect((await Promise.all([old, fresh, lasting].map(rowsOf))).map((rows) => rows.length)).toEqual([0, 1, 1]);
    expect(await server.sql("SELECT * FROM request_counts WHERE client = 'earlier'")).toEqual([]);
    expect((await refusalOf(old.carrier().load())).message).toMatch(/^This link expired on \d{4}-/);
  });

  it('limits the size of a version and of a link', async () => {
    const sized = (bytes) => ({ ...ENVELOPE, ciphertext: 'c'.repeat(bytes) });
    expect((await call('POST', '', creation({ envelope: sized(LARGEST_REQUEST - 1000) }))).http).toBe(201);
    expect(await call('POST', '', creation({ envelope: sized(LARGEST_REQUEST) }))).toMatchObject({
      http: 413,
      reason: 'too_large',
    });
    for (const [version, bytes] of [
      [SERVER_LIMITS.versions, 0],
      [1, SERVER_LIMITS.linkBytes],
    ]) {
      const link = await makeLink(server.url);
      await server.sql('UPDATE links SET version = ?, bytes = ? WHERE id = ?', version, bytes, link.id);
      expect(await put(link, { expectedVersion: version, envelope: ENVELOPE })).toMatchObject({
        http: 413,
        reason: 'link_full',
      });
    }
  });

  it('measures a body that does not state its length', async () => {
    const streamed = async (ciphertext) => {
      const body = new Blob([JSON.stringify(creation({ envelope: { ...ENVELOPE, ciphertext } }))]).stream();
      const headers = { 'content-type': 'application/json' };
      return (await fetch(`${server.url}/api/h`, { method: 'POST', headers, body, duplex: 'half' })).status;
    };
    expect([await streamed('c'), await streamed('c'.repeat(LARGEST_REQUEST))]).toEqual([201, 413]);
  });

  it('limits the rate of writes and of reads apart', async () => {
    const exhaust = async (most) => {
      // The next minutes too, since one may begin during the test.
      await server.sql('UPDATE request_counts SET requests = ?', most);
      for (const ahead of [1, 2])
        await server.sql(
          'INSERT OR IGNORE INTO request_counts SELECT client, minute + ?, requests FROM request_counts',
          ahead,
        );
    };
    const link = await makeLink(server.url);
    await exhaust(SERVER_LIMITS.writesAMinute);
    const refused = await call('POST', '', creation());
    expect(refused).toMatchObject({
      http: 429,
      reason: 'rate_limited',
      retryAfter: Number(refused.headers.get('retry-after')),
    });
    expect((await call('GET', `/${link.id}`)).http).toBe(200);
    await exhaust(SERVER_LIMITS.readsAMinute);
    expect((await refusalOf(link.carrier().load())).message).toMatch(/600 reads a minute\. Try again in \d+ s/);
  });

  it('refuses a malformed request', async () => {
    for (const body of [
      null,
      [],
      creation({ id: 'short' }),
      creation({ envelope: { ...ENVELOPE, ciphertext: 'plain text' } }),
    ]) {
      expect(await call('POST', '', body)).toMatchObject({ http: 400, reason: 'invalid_input' });
    }
    const form = await fetch(`${server.url}/api/h`, { method: 'POST', body: JSON.stringify(creation()) });
    expect(form.status).toBe(400);
  });

  it.each([
    ['/', 200, 'text/html'],
    ['/h/anything', 200, 'text/html'],
    ['/page.js', 200, 'text/javascript'],
    ['/codicon.ttf', 200, 'font/ttf'],
    ['/api/h/none', 404, 'application/json'],
    ['/links.db', 404, 'application/json'],
  ])('sends noindex, no-referrer and a strict policy with %s', async (path, status, type) => {
    const response = await fetch(server.url + path);
    const header = (name) => response.headers.get(name);
    expect([response.status, header('content-type').split(';')[0]]).toEqual([status, type]);
    expect((await response.text()).length).toBeGreaterThan(50);
    expect([header('x-robots-tag'), header('referrer-policy'), header('cache-control')]).toEqual([
      'noindex, nofollow, noarchive',
      'no-referrer',
      'no-store',
    ]);
    expect(header('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(header('content-security-policy')).not.toMatch(/unsafe|\*|https?:|data:/);
  });

  describe('as a reader sees it', () => {
    const change = (link, sql, ...values) => server.sql(sql, ...values, link.id);
    const setEnvelope = (link, version, { nonce, ciphertext }) =>
      change(
        link,
        'UPDATE versions SET nonce = ?, ciphertext = ? WHERE version = ? AND link_id = ?',
        nonce,
        ciphertext,
        version,
      );
    const drop = (link, version) => change(link, 'DELETE FROM versions WHERE version = ? AND link_id = ?', version);
    const rollBack = async (link) => {
      await drop(link, 3);
      await change(link, 'UPDATE links SET version = 2 WHERE id = ?');
    };
    const flip = (version) => async (link) => {
      const row = (await rowsOf(link))[version - 1];
      const bytes = Buffer.from(row.ciphertext, 'base64url');
      bytes[20] ^= 1;
      await setEnvelope(link, version, { ...row, ciphertext: bytes.toString('base64url') });
    };

    it.each([
      ['a flipped byte in the first version', flip(1), 'damaged_version', /^Version 1 was damaged/],
      ['a flipped byte in a later one', flip(2), 'damaged_version', /^Version 2 was damaged/],
      [
        'two swapped versions',
        async (link) => {
          const rows = await rowsOf(link);
          await setEnvelope(link, 2, rows[2]);
          await setEnvelope(link, 3, rows[1]);
        },
        'swapped_version',
        /out of order/,
      ],
      [
        "another link's version",
        async (link) => setEnvelope(link, 1, (await rowsOf(await makeLink(server.url)))[0]),
        'damaged_version',
        /^Version 1/,
      ],
      ['a dropped version', (link) => drop(link, 2), 'missing_version', /^Version 2 has been dropped/],
      ['a dropped last version', (link) => drop(link, 3), 'missing_version', /^Version 3 has been dropped/],
      [
        'a dropped version whose gap was closed',
        async (link) => {
          await setEnvelope(link, 2, (await rowsOf(link))[2]);
          await rollBack(link);
        },
        'missing_version',
        /^Version 2 has been dropped/,
      ],
      [
        'a newer format',
        (link) => change(link, 'UPDATE versions SET format = 2 WHERE link_id = ?'),
        'newer_format',
        /Update Baton/,
      ],
      ['an expired link', expire, 'expired', /expired on/],
    ])('names %s', async (_fault, cause, reason, message) => {
      const link = await makeLink(server.url, { versions: 3 });
      await cause(link);
      expect(await refusalOf(link.carrier().load())).toMatchObject({ reason, message: expect.stringMatching(message) });
    });

    it('names a wrong key', async () => {
      const link = { ...(await makeLink(server.url)), key: newCredentials().key };
      expect((await refusalOf(remoteCarrier(link, newReader()).load())).reason).toBe('wrong_key');
    });

    it('notices a rollback, and a history that went on from there', async () => {
      const link = await makeLink(server.url, { versions: 3 });
      const reader = link.carrier();
      await reader.load();
      await rollBack(link);
      expect(await refusalOf(reader.load())).toMatchObject({
        reason: 'rolled_back',
        seenVersion: 3,
        currentVersion: 2,
      });
      await commit(link.carrier(), adding(2, 'Another third'), 'w');
      expect((await refusalOf(reader.load())).reason).toBe('history_rewritten');
    });

    it('reports a version that was not sealed to its parent, and adds nothing to it', async () => {
      const link = await makeLink(server.url);
      const base = await link.carrier().load();
      const orphan = { ...base, head: { ...base.head, sealed: { ...base.head.sealed, seal: 'other' } } };
      await link.carrier().append((await nextStep(orphan, adding(1, 'Orphan'), 'w')).sealed);
      expect((await link.carrier().load()).mismatch.details).toEqual({ version: 2 });
      expect((await refusalOf(commit(link.carrier(), adding(2, 'More'), 'w'))).reason).toBe('seal_mismatch');
    });
  });
});
