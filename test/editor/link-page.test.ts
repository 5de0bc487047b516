import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { newCredentials } from '../../extension/core/link/cipher.js';
import { commit } from '../../extension/core/link/exchange.js';
import { parseFile } from '../../extension/core/link/file.js';
import { adding, embeddedServer, makeLink, mockServer, STATE } from '../support/links.js';
import { launchBrowser, visit } from './support/link-page.js';
import { findChromium, missing } from './support/programs.js';

let server;
beforeAll(async () => (server = await embeddedServer()));
afterAll(() => server.stop());
beforeEach((context) => void (findChromium() || missing(context, 'No Chromium: install it, or set BATON_CHROMIUM.')));

function browserWith(options) {
  let browser;
  afterAll(() => browser?.close());
  return async (url) => {
    const tab = await visit((browser ??= await launchBrowser(options)), url);
    onTestFinished(async () => {
      await tab.page.close();
      expect(tab.faults).toEqual([]);
    });
    return tab;
  };
}

describe.each([
  ["Chromium's WebMCP", true],
  ['the fallback registry', false],
])('the tools, through %s', (_name, webMcp) => {
  const open = browserWith({ webMcp });

  it('make a link, read it in pages and add to it, and return refusals as values', async () => {
    const { page, tool, isNative, see, requests } = await open(server.url);
    expect(await isNative()).toBe(webMcp);
    expect(
      await page.evaluate(async () => (await document.modelContext.getTools()).map(({ name }) => name).sort()),
    ).toEqual(['get_handoff_receipt', 'handback_settings', 'read_handoff', 'stage_contribution', 'stage_handoff']);
    expect(await tool('get_handoff_receipt')).toEqual({ status: 'none' });
    expect(await tool('read_handoff')).toMatchObject({ status: 'refused', reason: 'wrong_page' });
    expect((await tool('stage_handoff', { objective: 'No summary' })).reason).toBe('invalid_input');
    expect((await tool('handback_settings', { retentionDays: 0 })).reason).toBe('invalid_retention');
    expect(await tool('handback_settings', { retentionDays: 'never' })).toEqual({
      status: 'ok',
      requireApproval: false,
      retentionDays: null,
    });

    const findings = Array.from({ length: 100 }, (_, n) => `Finding ${n} of a list that is far too long for one page`);
    const created = await tool('stage_handoff', {
      ...STATE,
      findings,
      handoffNote: `Use ${['ghp', 'a1B2'.repeat(9)].join('_')}`,
    });
    expect(created).toEqual({ status: 'created', url: page.url(), version: 1, expiresAt: null });
    expect(await tool('get_handoff_receipt')).toEqual(created);
    expect((await tool('stage_handoff', STATE)).reason).toBe('wrong_tool');
    await see('Use [redacted]');

    const pages = [];
    for (let offset = 0; offset !== null; offset = pages.at(-1).nextOffset)
      pages.push(await tool('read_handoff', { sections: ['findings'], offset }));
    expect([pages.length > 3, pages.flatMap(({ state }) => state.findings)]).toEqual([true, findings]);

    expect(await tool('stage_contribution', adding(1, 'Deploy'))).toEqual({ status: 'committed', version: 2 });
    await see('Deploy');
    expect(await tool('stage_contribution', adding(1, 'Late'))).toMatchObject({
      reason: 'stale_base',
      currentVersion: 2,
      changes: [{ after: { text: 'Deploy' } }],
    });
    expect((await tool('stage_contribution', adding(2, 'Deploy'))).reason).toBe('invalid_operation');
    const key = created.url.split('#k=')[1];
    const kept = await page.evaluate(() => JSON.stringify(localStorage));
    for (const secret of [key, 'webhook']) expect(requests.join() + kept).not.toContain(secret);
    expect(JSON.stringify(pages)).not.toContain(key);
  });

  it('wait for a person once an agent has turned approval on', async () => {
    const { page, tool, click, see, look, requests } = await open(server.url);
    await tool('handback_settings', { requireApproval: true });
    expect((await tool('handback_settings', { requireApproval: false })).reason).toBe('human_only');
    expect(await tool('stage_handoff', STATE)).toEqual({ status: 'staged_awaiting_human_approval' });
    await page.evaluate(() =>
      document.querySelectorAll('.approvals .primary, .gate button').forEach((button) => button.click()),
    );
    expect([await tool('get_handoff_receipt'), (await tool('handback_settings')).requireApproval]).toEqual([
      { status: 'pending' },
      true,
    ]);
    expect(requests.join()).not.toContain('/api/');

    await click('Approve and send');
    await see('Your link is ready');
    expect((await tool('get_handoff_receipt')).url).toBe(page.url());
    await tool('stage_contribution', adding(1, 'Unwanted'));
    await click('Decline');
    await tool('stage_contribution', adding(1, 'Wanted'));
    if (webMcp) await look('approval');
    expect((await tool('read_handoff')).version).toBe(1);
    await click('Approve and send');
    await see('Version 2, ');
    await click('Turn approval off');
    expect(await tool('stage_contribution', adding(2, 'Free'))).toEqual({ status: 'committed', version: 3 });
  });
});

describe('the page, by hand', () => {
  const open = browserWith({ webMcp: false });

  it('makes a link from the form with the keyboard, copies it and revokes it', async () => {
    const { page, fill, see, click, look } = await open(server.url);
    await look('home');
    await page.getByText('one to a line').press('Enter');
    await fill('Dead ends', 'cat a | sort | too slow');
    await page.getByRole('textbox', { name: 'Objective' }).focus();
    await page.keyboard.type('Speed up the report\n');
    await see('summary: it is empty');
    await page.keyboard.press('Tab');
    await page.keyboard.type('Half done');
    await page.getByRole('button', { name: 'Create link' }).press('Enter');
    await see('Your link is ready');
    expect(await page.locator('.entries p').allInnerTexts()).toEqual(['cat a | sort', 'too slow']);
    await click('Copy link');
    await see('Link copied');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
    page.once('dialog', (dialog) => dialog.accept());
    await click('Revoke');
    await see('You revoked this link');
    await page.reload();
    await see('Its owner revoked this link');
  });

  it('shows state, history, diffs and the seal, and keeps a contribution that was stale', async () => {
    const link = await makeLink(server.url);
    const { page, fill, see, click, look } = await open(link.url);
    await see('Seal verified');
    expect(await page.getByRole('button', { name: 'Revoke' }).count()).toBe(0);
    await look('state');
    await page.getByRole('tab', { name: 'State' }).press('ArrowLeft');
    await fill('Decision', 'Answer before charging');
    await fill('Reason', 'The provider then never retries');
    await click('Another change');
    await page.getByLabel('Kind of change').last().selectOption('set_task_status');
    await page.getByRole('combobox', { name: 'Task' }).selectOption('Store event ids');
    await fill('Note', 'Moved the charge to a queue');
    await look('contribute');
    await commit(link.carrier(), adding(1, 'Got there first'), 'Another agent');
    await click('Add version 2');
    await see('+ Tasks: [to do] Got there first');
    await click('Add version 3');
    await see('Version 3 added');

    await click('History', 'tab');
    const latest = page.locator('.timeline > li').first();
    expect(await latest.locator('del').allInnerTexts()).toEqual(['[in progress] Store event ids']);
    expect(await latest.locator('ins').allInnerTexts()).toEqual([
      '[done] Store event ids',
      'Answer before charging — The provider then never retries',
    ]);
    await look('history');
    await click('Read version 1');
    await see('not the latest');
    expect(await page.getByRole('tabpanel').innerText()).not.toContain('Got there first');
  });

  it('downloads a file, opens it, adds to it and downloads it again, sending nothing', async () => {
    const { page, go, fill, see, click, requests } = await open((await makeLink(server.url, { versions: 2 })).url);
    const download = async () =>
      readFileSync(await (await Promise.all([page.waitForEvent('download'), click('Download')]))[0].path());
    const choose = (buffer) =>
      page.locator('[type=file]').setInputFiles({ name: 'h.json', mimeType: 'application/json', buffer });
    const buffer = await download();
    await go(server.url);
    requests.length = 0;
    await choose(Buffer.from('{}'));
    await see('not a handoff file');
    await choose(buffer);
    await click('Contribute', 'tab');
    await fill('Decision', 'Made offline');
    await click('Add version 3');
    await see('Download the file to keep your changes');
    const { head, mismatch } = await parseFile(String(await download()));
    expect([head.sealed.version, head.state.decisions.at(-1).decision, mismatch]).toEqual([3, 'Made offline', null]);
    expect(requests.join()).not.toContain('/api/');
    await go(server.url);
    await choose(Buffer.from(String(buffer).replaceAll('Step 1', 'Edited')));
    await see('Seal mismatch');
  });

  it('runs no script, makes no javascript: link and loads no image from shared text', async () => {
    const elsewhere = await mockServer();
    const text = `So <script>window.ran = 1</script> <img src=x onerror="window.ran = 1"> [press](javascript:window.ran=1) ![pixel](${elsewhere.url}/p.png) [docs](https://example.com/docs) ${'x'.repeat(200)}`;
    const link = await makeLink(server.url, { state: { ...STATE, objective: text, summary: text, findings: [text] } });
    await commit(link.carrier(), { ...adding(1, text), note: text }, '<img src=x>');
    const { page, click, look } = await open(link.url);
    expect(
      new Set(await page.locator('main a[href]').evaluateAll((links) => links.map(({ protocol }) => protocol))),
    ).toEqual(new Set(['https:']));
    await page.getByText('press', { exact: true }).first().click();
    for (const tab of ['State', 'History']) {
      await click(tab, 'tab');
      expect(await page.locator('main :is(img, script, iframe)').count()).toBe(0);
      await look('markup');
    }
    expect([await page.evaluate(() => window.ran), elsewhere.requests]).toEqual([undefined, []]);
  });

  it('gives each fault its own message, to a person and to an agent', async () => {
    const { page, go, tool, look } = await open(server.url);
    const faults = {
      missing_key: ['The link is incomplete', (link) => link.url.split('#')[0]],
      wrong_key: ['Wrong key', (link) => link.url.replace(link.key, newCredentials().key)],
      damaged_version: [
        'A version is damaged',
        'UPDATE versions SET ciphertext = substr(ciphertext, 5) WHERE version = 2 AND link_id = ?',
      ],
      swapped_version: [
        'Versions were swapped',
        'UPDATE versions SET version = version - 5 WHERE version > 1 AND link_id = ?',
        'UPDATE versions SET version = -version WHERE version < 0 AND link_id = ?',
      ],
      missing_version: ['A version is missing', 'DELETE FROM versions WHERE version = 2 AND link_id = ?'],
      rolled_back: [
        'The history was rolled back',
        async (link) => void (await go(link.url), await go(server.url)),
        'DELETE FROM versions WHERE version = 3 AND link_id = ?',
        'UPDATE links SET version = 2 WHERE id = ?',
      ],
      expired: ['This link has expired', 'UPDATE links SET expires_at = 1700000000000 WHERE id = ?'],
    };
    for (const [reason, [title, ...causes]] of Object.entries(faults)) {
      const link = await makeLink(server.url, { versions: 3 });
      let { url } = link;
      for (const cause of causes) {
        if (typeof cause === 'string') await server.sql(cause, link.id);
        else url = (await cause(link)) ?? url;
      }
      await go(url);
      const refusal = await tool('read_handoff');
      expect([refusal.reason, await page.locator('[role=alert] :is(h2, p)').allInnerTexts()]).toEqual([
        reason,
        [title, refusal.message],
      ]);
    }
    await look('expired');
  });

  it('is not ready while it loads, and then moves nothing under reduced motion', async () => {
    const { page, tool } = await open(server.url);
    await page.route('**/versions', () => undefined);
    await page.goto((await makeLink(server.url)).url);
    expect((await tool('read_handoff')).reason).toBe('not_ready');
    const moving = () => page.evaluate(() => document.getAnimations().length);
    expect(await moving()).toBe(1);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await moving()).toBe(0);
  });
});
