import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { linkUrl, parseLink, serverFrom } from '../../../extension/core/link/address.js';
import { firstVersion } from '../../../extension/core/link/chain.js';
import { cipherFor, newCredentials } from '../../../extension/core/link/cipher.js';
import { applyOperations } from '../../../extension/core/link/contribution.js';
import { diffStates, renderChanges } from '../../../extension/core/link/diff.js';
import { commit } from '../../../extension/core/link/exchange.js';
import { parseFile, renderFile, textCarrier } from '../../../extension/core/link/file.js';
import { PAGE_CHARACTERS, readPage } from '../../../extension/core/link/paging.js';
import { remoteCarrier } from '../../../extension/core/link/remote.js';
import { stateSchema } from '../../../extension/core/link/state.js';
import { adding, makeLink, mockServer, newReader, refusalOf, STATE } from '../../support/links.js';

async function file(state = STATE, versions = 1) {
  const { id } = newCredentials();
  let text = await renderFile(id, [await firstVersion(id, state, 'tester')]);
  const carrier = textCarrier(
    () => text,
    (next) => (text = next),
  );
  for (let base = 1; base < versions; base++)
    await commit(carrier, { ...adding(base, `Step ${base}`), note: 'Went on' }, 'tester');
  return { carrier, json: () => JSON.parse(text) };
}

describe('the cipher', () => {
  it('has a 128-bit id and a 256-bit key, which goes in the fragment alone', () => {
    const link = { ...newCredentials(), server: 'https://links.example.com' };
    expect([link.id, link.key].map((text) => Buffer.from(text, 'base64url').length)).toEqual([16, 32]);
    const url = new URL(linkUrl(link));
    expect([url.pathname, url.search, url.hash]).toEqual([`/h/${link.id}`, '', `#k=${link.key}`]);
    expect(link).toMatchObject(parseLink(url.href));
  });

  it('opens an envelope only with its key, id and version', async () => {
    const [own, other] = [newCredentials(), newCredentials()];
    const cipher = await cipherFor(own);
    const envelope = await cipher.encrypt(2, 'héllo 世界');
    expect(await cipher.decrypt(2, envelope)).toBe('héllo 世界');
    expect(await cipher.decrypt(3, envelope)).toBeNull();
    for (const changed of [{ id: other.id }, { key: other.key }, { key: cipher.writeToken }]) {
      expect(await (await cipherFor({ ...own, ...changed })).decrypt(2, envelope)).toBeNull();
    }
    expect((await cipher.encrypt(2, 'héllo 世界')).nonce).not.toBe(envelope.nonce);
  });
});

describe('addresses', () => {
  const { id, key } = newCredentials();
  it.each(
    [
      [`https://example.com/h/${id}`, 'missing_key'],
      [`https://example.com/h/${id}#k=${key.slice(1)}`, 'wrong_key'],
      [`https://example.com/x/${id}#k=${key}`, 'invalid_link'],
      [`example.com/h/${id}#k=${key}`, 'invalid_link'],
      [`ftp://example.com/h/${id}#k=${key}`, 'invalid_link'],
    ].map(([text, reason]) => [reason, text]),
  )('refuses a link as %s without repeating its key', async (reason, text) => {
    const refusal = await refusalOf(() => parseLink(text));
    expect(refusal.reason).toBe(reason);
    expect(refusal.message).not.toContain(key.slice(1));
  });

  it('names a server by its origin', async () => {
    expect(serverFrom('HTTPS://Example.com:443/')).toBe('https://example.com');
    for (const text of ['example.com', 'https://example.com/path', 'https://me@example.com']) {
      expect((await refusalOf(() => serverFrom(text))).reason).toBe('invalid_server');
    }
  });

  it('refuses a version that is too large before it sends any of it', async () => {
    const server = await mockServer();
    const decisions = Array(100).fill({ decision: '世'.repeat(1000), rationale: '世'.repeat(2000) });
    const deadEnds = decisions.map(({ decision, rationale }) => ({ approach: decision, outcome: rationale }));
    expect((await refusalOf(makeLink(server.url, { state: { ...STATE, decisions, deadEnds } }))).reason).toBe(
      'too_large',
    );
    expect(server.requests).toEqual([]);
  });

  it('follows no redirect, and says when the answer is not from a link server', async () => {
    const elsewhere = await mockServer();
    const moved = await mockServer((response) => response.writeHead(307, { location: elsewhere.url }).end());
    expect((await refusalOf(remoteCarrier({ server: moved.url, id, key }, newReader()).load())).reason).toBe(
      'bad_server',
    );
    expect([moved.requests, elsewhere.requests]).toEqual([[`/api/h/${id}/versions`], []]);
  });
});

describe('contributions', () => {
  it('applies each operation and shows it in the diff', () => {
    const state = applyOperations(STATE, [
      { op: 'set_summary', value: 'Fixed.' },
      { op: 'add_task', value: 'Deploy' },
      { op: 'set_task_status', value: 'store EVENT ids', status: 'done' },
      { op: 'add_decision', value: 'Answer first', rationale: 'No retry' },
      { op: 'add_dead_end', value: 'A mutex', rationale: 'Two instances' },
      { op: 'add_verified', value: 'Tests pass' },
      { op: 'add_open_question', value: 'When?' },
      { op: 'add_source', value: 'Docs', url: 'https://example.com/docs' },
    ]);
    expect(renderChanges(diffStates({ ...STATE, summary: 'Broken.' }, state)).split('\n')).toEqual([
      '- Summary: Broken.',
      '+ Summary: Fixed.',
      '- Tasks: [in progress] Store event ids',
      '+ Tasks: [done] Store event ids',
      '+ Tasks: [to do] Deploy',
      '+ Dead ends: A mutex — Two instances',
      '+ Decisions: Answer first — No retry',
      '+ Verified: Tests pass',
      '+ Open questions: When?',
      '+ Sources: Docs <https://example.com/docs>',
    ]);
  });

  it.each([
    { op: 'set_task_status', value: 'No such task', status: 'done' },
    { op: 'set_task_status', value: 'Store event ids' },
    { op: 'add_task', value: 'Store event ids' },
    { op: 'add_source', value: 'No address' },
    { op: 'add_dead_end', value: 'No outcome' },
    { op: 'add_open_question', value: 'x'.repeat(1001) },
  ])('refuses all when one cannot apply (%#)', async (operation) => {
    const { carrier, json } = await file();
    const operations = [{ op: 'add_verified', value: 'Fine' }, operation];
    expect((await refusalOf(commit(carrier, { baseVersion: 1, note: '', operations }, 'w'))).reason).toBe(
      'invalid_operation',
    );
    expect(json().state).toEqual(STATE);
  });

  it("redacts the writer's name too", async () => {
    const name = `agent ${['ghp', 'a1B2'.repeat(9)].join('_')}`;
    expect((await commit((await file()).carrier, adding(1, 'Next'), name)).author).toBe('agent [redacted]');
  });

  it('refuses a stale base with what changed since, and a base that does not exist', async () => {
    const { carrier } = await file(STATE, 3);
    expect(await refusalOf(commit(carrier, adding(2, 'Late'), 'w'))).toMatchObject({
      reason: 'stale_base',
      currentVersion: 3,
      changes: [{ section: 'tasks', before: null, after: { text: 'Step 2' } }],
      message: expect.stringContaining('+ Tasks: [to do] Step 2'),
    });
    expect((await refusalOf(commit(carrier, adding(4, 'Early'), 'w'))).reason).toBe('no_version');
  });
});

describe('the seal', () => {
  it.each([
    ['the first state', (json) => (json.versions[0].state.summary = 'Other'), 1],
    ['a note', (json) => (json.versions[1].note = 'Other'), 2],
    ['an operation', (json) => (json.versions[1].operations[0].value = 'Other'), 2],
    ['an author', (json) => (json.versions[1].author = 'Other'), 2],
    ['a time', (json) => (json.versions[2].createdAt = '2020-01-01T00:00:00.000Z'), 3],
    ['the state at the top of the file', (json) => (json.state.summary = 'Other'), 3],
    ['the id', (json) => (json.id = newCredentials().id), 1],
  ])('covers %s', async (_part, edit, version) => {
    const json = (await file(STATE, 3)).json();
    expect((await parseFile(JSON.stringify(json))).mismatch).toBeNull();
    edit(json);
    expect((await parseFile(JSON.stringify(json))).mismatch.toJSON()).toMatchObject({
      reason: 'seal_mismatch',
      version,
    });
  });

  it('survives reformatting, and says when a file was cut short', async () => {
    const text = JSON.stringify((await file(STATE, 2)).json(), null, '\t').replaceAll('\n', '\r\n');
    expect((await parseFile(text)).mismatch).toBeNull();
    expect((await refusalOf(parseFile(text.slice(0, -50)))).message).toContain('not valid JSON');
  });

  it.each([
    ['missing_version', (json) => json.versions.splice(1, 1)],
    ['swapped_version', (json) => json.versions.reverse()],
    ['newer_format', (json) => (json.format = 2)],
    ['damaged_file', (json) => delete json.versions[0].seal],
    ['invalid_file', (json) => delete json.kind],
  ])('refuses a file as %s', async (reason, edit) => {
    const json = (await file(STATE, 3)).json();
    edit(json);
    expect((await refusalOf(parseFile(JSON.stringify(json)))).reason).toBe(reason);
  });
});

describe('paging', () => {
  function allPages(chain, wanted) {
    const pages = [];
    for (let offset = 0; offset !== null; offset = pages.at(-1).nextOffset)
      pages.push(readPage(chain, { ...wanted, offset }));
    for (const { state } of pages) expect(JSON.stringify(state).length).toBeLessThanOrEqual(PAGE_CHARACTERS);
    return pages;
  }
  function rejoined(parts) {
    const items = [];
    let open = false;
    for (const part of parts) {
      if (typeof part === 'string') items.push(part);
      else {
        const { continues, ...fields } = part;
        if (!open) items.push({});
        for (const [name, value] of Object.entries(fields))
          items.at(-1)[name] = name in items.at(-1) ? items.at(-1)[name] + value : value;
        open = Boolean(continues);
      }
    }
    return items;
  }

  it('gives back all of any text and any list, within the page size', async () => {
    const text = (most) =>
      fc
        .tuple(
          fc.string({ unit: fc.constantFrom('a', '"', '\\', '😀', '世'), minLength: 1, maxLength: 5 }),
          fc.integer({ min: 1, max: most / 10 }),
        )
        .map(([unit, times]) => unit.repeat(times));
    const decisions = fc.array(fc.record({ decision: text(1000), rationale: text(2000) }), {
      maxLength: 100,
      size: 'medium',
    });
    await fc.assert(
      fc.asyncProperty(text(4000), decisions, async (summary, decisions) => {
        const state = stateSchema.parse({ objective: 'o', summary, decisions });
        const pages = allPages(await (await file(state)).carrier.load(), {});
        expect(pages.map((page) => page.state.summary ?? '').join('')).toBe(summary);
        expect(rejoined(pages.flatMap((page) => page.state.decisions ?? []))).toEqual(state.decisions);
      }),
      { numRuns: 20 },
    );
  });

  it('reads the sections asked for, at any version, and the history', async () => {
    const chain = await (await file(STATE, 20)).carrier.load();
    expect(readPage(chain, { sections: ['tasks'], offset: 0, version: 1 })).toEqual({
      version: 1,
      currentVersion: 20,
      seal: 'verified',
      state: { tasks: STATE.tasks },
      nextOffset: null,
    });
    const history = allPages(chain, { sections: ['history'] }).flatMap(({ state }) => state.history);
    expect([history.length, history[19].note, history[19].changes]).toEqual([
      20,
      'Went on',
      '+ Tasks: [to do] Step 19',
    ]);
    expect((await refusalOf(() => readPage(chain, { offset: 999 }))).reason).toBe('invalid_input');
  });
});
