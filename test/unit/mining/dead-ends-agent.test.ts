import { describe, expect, test } from 'vitest';
import { textsBy, textsOf } from './support.js';

describe('admitted-failure', () => {
  const said = (agent, user = 'Go on.') => textsBy('admitted-failure', [{ user }, { agent }]);

  test.each([
    'I tried batching the job inserts, but it did not work because the ids came back unordered.',
    'The retryQueue wrapper made things worse: every job now runs twice.',
    'My previous fix with a global mutex in jobRunner caused a deadlock on shutdown.',
    'Aumentar o POOL_SIZE não resolveu a lentidão da exportação mensal.',
  ])('is: %s', (agent) => expect(said(agent)).toEqual([agent]));

  test.each([
    'The shareLink button won’t work for orders that have no phone number.',
    'I tried to open the staging dashboard, but the login failed with a 403.',
    'The grep output didn’t help much with the jobRunner stack.',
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

describe('an edit that the agent tries out', () => {
  const change = 'Let me pin jobRunner to a single worker thread';
  const run = (output) => ({ run: 'npm test', status: 'failed', output });
  const ERROR = 'Error: queue drained before flush (12ms)';
  const steps = (output, agent) => [
    { user: 'Go on.' },
    run(ERROR),
    { agent: `${change}:` },
    { edit: 'jobs.ts' },
    run(output),
    { agent },
    { edit: 'queue.ts' },
  ];

  test('abandoned-edit: is a dead end when the agent gives it up', () => {
    const verdict = 'That didn’t help. The queue drains early on one thread as well.';
    expect(textsBy('abandoned-edit', steps('Error: x', verdict))).toEqual([`${change} → ${verdict}`]);
  });

  test('fruitless-edit: is a dead end when the command prints the same failure', () => {
    const again = ERROR.replace('12ms', '31ms');
    expect(textsBy('fruitless-edit', steps(again, 'On to the queue.'))).toEqual([
      `${change} → Same error again: “${again}”`,
    ]);
  });

  test('is one dead end when both signs are there', () => {
    expect(textsOf('dead-end', steps(ERROR, 'That didn’t help. The queue drains early on one thread.'))).toHaveLength(
      1,
    );
  });

  test.each([
    ['Error: flush called twice', 'On to the queue.'],
    [ERROR, 'I missed the second place where workers start.'],
  ])('is none after “%s” and “%s”', (output, agent) => expect(textsOf('dead-end', steps(output, agent))).toEqual([]));
});
