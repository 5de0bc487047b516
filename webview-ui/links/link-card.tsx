import type { JSX } from 'preact';
import { ago, counted } from '../../extension/core/text/display.js';
import type { LinkOverview } from '../../extension/operations/link/overview.js';
import { Button, IconButton } from '../components/controls.js';
import { useAction } from '../components/hooks.js';
import { runCommand } from '../components/host.js';
import { RefusalNotice } from '../components/loaded.js';
import { Badge, Card, Notice } from '../components/surfaces.js';
import { ChangeList } from './change-list.js';
import { expiryWords } from './expiry.js';

function Actions({ link }: { link: LinkOverview }): JSX.Element {
  const { id, name, server, revoked, owned, problem } = link;
  const live = server && !revoked;
  return (
    <>
      {live && <IconButton icon="copy" label="Copy Link" onClick={() => runCommand('baton.links.copy', id)} />}
      {live && (
        <IconButton icon="link-external" label="Open in Browser" onClick={() => runCommand('baton.links.browse', id)} />
      )}
      {live && owned && (
        <IconButton icon="circle-slash" label="Revoke" onClick={() => runCommand('baton.links.revoke', id)} />
      )}
      {(!live || !owned || problem) && (
        <IconButton icon="close" label="Remove from List" onClick={() => runCommand('baton.links.remove', name)} />
      )}
    </>
  );
}

export function LinkCard({ link }: { link: LinkOverview }): JSX.Element {
  const { name, objective, server, file, version, changes, returned, revoked, problem } = link;
  const action = useAction();
  const facts = [
    server ?? file,
    `Version ${version}, ${ago(link.changedAt)}`,
    server && !revoked && expiryWords(link.expiresAt),
  ];
  return (
    <Card title={objective} icon={server ? 'link' : 'file'} actions={<Actions link={link} />}>
      <div class="row faint small">
        {revoked && <Badge tone="bad">Revoked</Badge>}
        {changes.length ? (
          <Badge tone="info">{counted(changes.length, 'change')}</Badge>
        ) : (
          !revoked && !problem && <Badge tone="good">Nothing new</Badge>
        )}
        <span>{facts.filter(Boolean).join(' · ')}</span>
      </div>
      {problem && <Notice tone="warning">{problem.message}</Notice>}
      {changes.length > 0 && (
        <div class="stack">
          <div>
            {returned.map(({ version, author, note }) => (
              <p key={version} class="literal">
                <span class="faint">
                  v{version} · {author}
                </span>
                {note && ` · ${note}`}
              </p>
            ))}
          </div>
          <ChangeList changes={changes} />
          <RefusalNotice refusal={action.refusal} />
          <div class="row">
            <Button
              kind="primary"
              icon="check"
              disabled={action.busy}
              onClick={() => action.run('linksAccept', { link: name, version })}
            >
              Accept Changes
            </Button>
            <Button
              disabled={action.busy}
              onClick={() => action.run('linksAccept', { link: name, version, discard: true })}
            >
              Discard
            </Button>
            <span class="faint small">
              Accepted changes become records that your agents see, marked with this link.
            </span>
          </div>
        </div>
      )}
    </Card>
  );
}
