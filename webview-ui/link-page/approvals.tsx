import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { counted } from '../../extension/core/text/display.js';
import { Button, Icon } from '../components/controls.js';
import { Card } from '../components/surfaces.js';
import { ChangeList } from '../links/change-list.js';
import { StateView } from '../links/state-view.js';
import type { Desk, Staged } from './desk.js';
import { readSettings } from './memory.js';
import { PersonButton, useAttempt } from './parts.js';

function StagedItem({ desk, item }: { desk: Desk; item: Staged }): JSX.Element {
  const attempt = useAttempt();
  // The agent waits until it is seen.
  useEffect(() => window.scrollTo(0, 0), []);
  return (
    <Card title={`A ${item.kind} waits for your approval`} icon="shield" tone="warning">
      <div class="stack">
        {item.kind === 'handoff' ? (
          <>
            <p class="faint small">
              From: {item.author} ·{' '}
              {item.retentionDays ? `Expires after ${counted(item.retentionDays, 'day')}` : 'Never expires'}
            </p>
            <StateView state={item.state} literal />
          </>
        ) : (
          <>
            <p class="literal">{[item.author, item.contribution.note].filter(Boolean).join(': ')}</p>
            <ChangeList changes={item.changes} />
          </>
        )}
        {attempt.notice}
        <div class="row">
          <PersonButton kind="primary" onClick={() => attempt.run(() => desk.approve(item))}>
            Approve and send
          </PersonButton>
          <Button onClick={() => desk.decline(item)}>Decline</Button>
        </div>
      </div>
    </Card>
  );
}

export function Approvals({ desk }: { desk: Desk }): JSX.Element {
  return (
    <div class="stack approvals" aria-live="polite">
      {desk.staged.map((item) => (
        <StagedItem key={item} desk={desk} item={item} />
      ))}
    </div>
  );
}

export function Gate({ desk }: { desk: Desk }): JSX.Element {
  const on = readSettings().requireApproval;
  return (
    <div class="row fields gate">
      <p class="grow" role="status">
        <Icon name="shield" tone={on ? 'good' : undefined} /> <strong>Approval is {on ? 'on' : 'off'}.</strong>{' '}
        {on
          ? 'Nothing is sent from this browser until you approve it.'
          : 'An agent here can create links and add to them unasked.'}
      </p>
      <PersonButton kind="secondary" onClick={() => desk.changeSettings({ requireApproval: !on })}>
        Turn approval {on ? 'off' : 'on'}
      </PersonButton>
    </div>
  );
}
