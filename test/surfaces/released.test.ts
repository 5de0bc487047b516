// What a released Baton stored must open, whole, in every later one. scripts/released-fixture.mjs writes the fixtures.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { sandbox } from '../support/sandbox.js';

const FOLDER = join(import.meta.dirname, 'fixtures/released');

it.each(readdirSync(FOLDER))('opens the project in %s', (name) => {
  const box = sandbox({ git: false });
  box.env.BATON_HOME = join(box.base, 'data');
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(FOLDER, name)))))
    box.write(join(box.base, path), bytes);

  const { sessions } = box.baton('sessions');
  expect(sessions).toMatchObject([{ source: 'chat.md', turns: 12 }]);
  const [{ id }] = sessions;
  expect(box.baton('show', id, '--turn', '7').turns).toMatchObject([{ role: 'user', text: 'A' }]);
  expect(box.baton('search', 'advisory lock').hits[0]).toMatchObject({ session: id, turn: 6 });
  expect(box.baton('tried', 'retry the refunds from a cron job').matches[0].outcome).toBe('They arrived an hour late');
  const { text } = box.baton('resume');
  for (const kept of ['Claim refund events', 'PgBouncer in transaction mode', 'Add no service without asking']) {
    expect(text).toContain(kept);
  }
  expect(box.baton('resume', '--session', id).text).toContain('Make refunds idempotent too.');
  expect(box.baton('open', 'handoff.json')).toMatchObject({ seal: 'verified', version: 1 });
  expect(box.baton('config', 'get', 'contextWindow').value).toBe(500_000);
  expect(box.baton('import', '../forgotten.md').sessions).toBe(0);

  // Its files are still known as Baton's own, and its raw copy is whole.
  const again = box.baton('reincarnate', 'Go on.', '--session', id);
  expect([again.handoff, again.recorder]).toEqual(['HANDOFF.md', 'continuity/LAST_SESSION_FLIGHT_RECORDER.md']);
  expect(box.read(again.recorder)).toMatch(/^# Chat Conversation\n[^]*not yet on production\.\n$/);
});
