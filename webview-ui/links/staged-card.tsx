import type { JSX } from 'preact';
import { ago, counted } from '../../extension/core/text/display.js';
import type { StagedOverview } from '../../extension/operations/link/overview.js';
import { Button } from '../components/controls.js';
import { useAction } from '../components/hooks.js';
import { RefusalNotice } from '../components/loaded.js';
import { Card } from '../components/surfaces.js';
import { ChangeList } from './change-list.js';
import { StateView } from './state-view.js';

export function StagedCard({ item }: { item: StagedOverview }): JSX.Element {
  const { ticket, author, target, retentionDays, stagedAt } = item;
  const action = useAction();
  const life =
    retentionDays === null ? 'Never expires' : retentionDays && `Expires after ${counted(retentionDays, 'day')}`;
  const title =
    item.kind === 'handoff' ? `${author} wants to share a handoff` : `${author} wants to add to “${item.objective}”`;
  return (
    <Card title={title} icon="shield" tone="warning">
      <p class="faint small">{[`To ${target}`, life, ago(stagedAt)].filter(Boolean).join(' · ')}</p>
      <div class="stack">
        {item.kind === 'handoff' ? (
          <StateView state={item.state} literal heading="h3" />
        ) : (
          <>
            {item.contribution.note && <p class="literal">{item.contribution.note}</p>}
            <ChangeList changes={item.changes} />
          </>
        )}
        <RefusalNotice refusal={action.refusal} />
        <div class="row">
          <Button kind="primary" disabled={action.busy} onClick={() => action.run('approveStaged', { ticket })}>
            Approve and Send
          </Button>
          <Button disabled={action.busy} onClick={() => action.run('declineStaged', { ticket })}>
            Decline
          </Button>
        </div>
      </div>
    </Card>
  );
}
