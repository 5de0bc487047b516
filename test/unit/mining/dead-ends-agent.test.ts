import { describe, expect, test } from 'vitest';
import { textsBy } from './support.js';

describe('admitted-failure', () => {
  const said = (agent, user = 'Go on.') => textsBy('admitted-failure', [{ user }, { agent }]);

  test.each([
    'I tried batching the job inserts, but it did not work because the ids came back unordered.',
    'The retryQueue wrapper made things worse: every job now runs twice.',
    'Aumentar o POOL_SIZE não resolveu a lentidão da exportação mensal.',
  ])('is: %s', (agent) => expect(said(agent)).toEqual([agent]));

  test.each([
    'The shareLink button won’t work for orders that have no phone number.',
    'I tried to open the staging dashboard, but the login failed with a 403.',
    'My previous change to jobRunner broke the importer, which expects the old name.',
    'The grep output didn’t help much with the jobRunner stack.',
    'I tried writing the is_admin flag as a guest, but it had no effect, as intended.',
    'The jobRunner timeout fix wasn’t enough, since two queues need it.',
  ])('is not: %s', (agent) => expect(said(agent)).toEqual([]));

  test('is not the explanation of the bug that the user reported', () => {
    const agent = 'The download button didn’t work because its route was never registered.';
    expect(said(agent, 'Nothing happens on the download button.')).toEqual([]);
  });

  test('is the user’s own attempt, and not their report of a bug', () => {
    const typed = (user) => textsBy('admitted-failure', [{ user }]);
    expect(typed('I tried raising POOL_SIZE to 50 but the monthly export still fails.')).toHaveLength(1);
    expect(typed('I tried the monthly export of orders but the download page fails.')).toEqual([]);
  });
});
