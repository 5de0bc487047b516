import type { JSX } from 'preact';
import { historyOf, type Chain } from '../../extension/core/link/chain.js';
import { Button } from '../components/controls.js';
import { ChangeList } from '../links/change-list.js';

export function History({ handoff, onView }: { handoff: Chain; onView: (version: number) => void }): JSX.Element {
  return (
    <ol class="timeline" reversed>
      {historyOf(handoff)
        .reverse()
        .map(({ version, author, createdAt, note, seal, changes }) => (
          <li key={version} class="stack">
            <div>
              <div class="row">
                <h2 class="grow">Version {version}</h2>
                <Button kind="link" onClick={() => onView(version)}>
                  Read version {version}
                </Button>
              </div>
              <p class="faint small">
                {author} · {new Date(createdAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}{' '}
                · Seal <code title={seal}>{seal.slice(0, 10)}</code>
              </p>
            </div>
            {(note || version === 1) && <p class="literal">{note || 'The handoff was created.'}</p>}
            {changes.length > 0 && <ChangeList changes={changes} />}
          </li>
        ))}
    </ol>
  );
}
