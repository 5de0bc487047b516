import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { linkUrl } from '../../extension/core/link/address.js';
import { fileNameOf, renderFile, versionsOf } from '../../extension/core/link/file.js';
import { ago } from '../../extension/core/text/display.js';
import { Button } from '../components/controls.js';
import { Badge, Notice } from '../components/surfaces.js';
import { Tabs } from '../components/tabs.js';
import { expiryWords } from '../links/expiry.js';
import { StateView } from '../links/state-view.js';
import { ContributeForm } from './contribute.js';
import type { Desk, Opened } from './desk.js';
import { History } from './history.js';
import { ownerTokenOf } from './memory.js';
import { useAttempt } from './parts.js';

interface Props {
  desk: Desk;
  opened: Opened;
}

const TABS = [
  { id: 'state', title: 'State', icon: 'note' },
  { id: 'history', title: 'History', icon: 'history' },
  { id: 'contribute', title: 'Contribute', icon: 'edit' },
];
const REVOKE = 'Revoke this link? Every version is deleted from the server, for everyone.';

function Actions({ desk, opened: { handoff, address } }: Props): JSX.Element {
  const { run, notice } = useAttempt();
  async function download(): Promise<string> {
    const file = new Blob([await renderFile(handoff.id, versionsOf(handoff))], { type: 'application/json' });
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download: fileNameOf(handoff.id) }).click();
    desk.unsaved = false;
    desk.redraw();
    return 'Downloaded, with its whole history. The file is not encrypted.';
  }
  return (
    <>
      <div class="row">
        {address && (
          <Button
            icon="copy"
            onClick={() => run(() => navigator.clipboard.writeText(linkUrl(address)).then(() => 'Link copied.'))}
          >
            Copy link
          </Button>
        )}
        {!handoff.mismatch && (
          <Button icon="desktop-download" kind={desk.unsaved ? 'primary' : 'secondary'} onClick={() => run(download)}>
            Download
          </Button>
        )}
        {address && (
          <Button icon="refresh" onClick={() => run(() => desk.refresh().then(() => 'Up to date.'))}>
            Refresh
          </Button>
        )}
        {address && ownerTokenOf(address.id) && (
          <Button icon="circle-slash" onClick={() => confirm(REVOKE) && run(() => desk.revoke(address))}>
            Revoke
          </Button>
        )}
      </div>
      {notice}
    </>
  );
}

export function HandoffPage({ desk, opened }: Props): JSX.Element {
  const { handoff, address } = opened;
  const { head, steps, mismatch } = handoff;
  const [tab, setTab] = useState('state');
  const [version, setVersion] = useState<number | null>(null);
  const shown = steps[(version ?? 0) - 1] ?? head;
  const facts = [
    `Version ${head.sealed.version}, ${ago(head.sealed.createdAt)}`,
    address ? expiryWords(handoff.expiresAt) : 'Opened from a file',
  ];
  const view = (chosen: number | null): void => {
    setVersion(chosen);
    setTab('state');
  };
  return (
    <>
      <div class="stack">
        <h1>{head.state.objective}</h1>
        <div class="row faint small">
          <Badge tone={mismatch ? 'bad' : 'good'}>{mismatch ? 'Seal mismatch' : 'Seal verified'}</Badge>
          <code title={head.sealed.seal}>{head.sealed.seal.slice(0, 10)}</code>
          <span>{facts.join(' · ')}</span>
        </div>
        {mismatch && <Notice tone="bad">{mismatch.message}</Notice>}
        {address && desk.created?.url === linkUrl(address) && (
          <Notice tone="good">Your link is ready. Whoever holds it can read it and add to it.</Notice>
        )}
        {desk.unsaved && <Notice tone="warning">Download the file to keep your changes, and send it back.</Notice>}
        <Actions desk={desk} opened={opened} />
      </div>
      <div>
        <Tabs
          label="Handoff"
          tabs={TABS.filter(({ id }) => !mismatch || id !== 'contribute')}
          selected={tab}
          onSelect={setTab}
        >
          {tab === 'state' && (
            <div class="sections">
              {shown !== head && (
                <Notice>
                  <p>This is version {shown.sealed.version}, which is not the latest.</p>
                  <Button onClick={() => view(null)}>Show the latest</Button>
                </Notice>
              )}
              <StateView state={shown.state} without={['objective']} />
            </div>
          )}
          {tab === 'history' && <History handoff={handoff} onView={view} />}
          {/* Kept while hidden, so that a look at the state loses nothing that was typed. */}
          <div hidden={tab !== 'contribute'}>
            <ContributeForm desk={desk} head={head} />
          </div>
        </Tabs>
      </div>
    </>
  );
}
