import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { OutputOf } from '../../extension/operations/catalog.js';
import { Button, Checkbox } from '../components/controls.js';
import { useAction, useOperation, useWorkspace } from '../components/hooks.js';
import { runCommand } from '../components/host.js';
import { Loaded, RefusalNotice } from '../components/loaded.js';
import { EmptyState } from '../components/surfaces.js';
import type { TabProps } from '../panel/tab.js';
import { LinkCard } from './link-card.js';
import { StagedCard } from './staged-card.js';

const check = (): void => runCommand('baton.links.check');

function Links({ list, navigate }: { list: OutputOf<'linksList'> } & Pick<TabProps, 'navigate'>): JSX.Element {
  const { links, staged, requireApproval } = list;
  const action = useAction();
  const { trusted } = useWorkspace();
  const onServers = links.some(({ server, revoked }) => server && !revoked);
  // Servers are asked when the list is opened, and never in the background.
  useEffect(() => void (trusted && onServers && check()), []);
  const buttons = (
    <>
      <Button kind="primary" icon="export" onClick={() => navigate({ tab: 'share' })}>
        Share…
      </Button>
      <Button onClick={() => runCommand('baton.openLink')}>Open Link…</Button>
      <Button onClick={() => runCommand('baton.openHandoffFile')}>Open File…</Button>
    </>
  );
  return (
    <div class="stack">
      {links.length + staged.length ? (
        <div class="row">
          {buttons}
          <span class="grow" />
          {onServers && (
            <Button icon="refresh" onClick={check}>
              Check for Changes
            </Button>
          )}
        </div>
      ) : (
        <EmptyState icon="link" title="No links yet" actions={buttons}>
          Hand the work to another person, machine or agent by a private link. What they add comes back here as a diff.
        </EmptyState>
      )}
      {staged.length > 0 && <h2>Waiting for your approval</h2>}
      {staged.map((item) => (
        <StagedCard key={item.ticket} item={item} />
      ))}
      {staged.length > 0 && links.length > 0 && <h2>Links</h2>}
      {links.map((link) => (
        <LinkCard key={link.name} link={link} />
      ))}
      <Checkbox checked={requireApproval} onChange={(required) => void action.run('setApproval', { required })}>
        Ask me before an agent or the command line sends anything
      </Checkbox>
      <RefusalNotice refusal={action.refusal} />
    </div>
  );
}

export function LinksView({ navigate }: TabProps): JSX.Element {
  return <Loaded from={useOperation('linksList', {})}>{(list) => <Links list={list} navigate={navigate} />}</Loaded>;
}
