import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { restoring } from '../../extension/core/records/restoring.js';
import type { Row } from '../../extension/core/records/rows.js';
import { counted } from '../../extension/core/text/display.js';
import type { BrokenFile } from '../../extension/store/records/list.js';
import { Button, IconButton } from '../components/controls.js';
import { useAction, useWorkspace } from '../components/hooks.js';
import { applyFix, runCommand } from '../components/host.js';
import { RefusalNotice } from '../components/loaded.js';
import { Notice } from '../components/surfaces.js';

export function ReadOnlyNotice(): JSX.Element | null {
  if (useWorkspace().trusted) return null;
  return (
    <Notice>
      Records are read-only in Restricted Mode.{' '}
      <Button kind="link" onClick={() => applyFix('untrusted_workspace')}>
        Manage Workspace Trust
      </Button>
    </Notice>
  );
}

export function BrokenFiles({ broken }: { broken: BrokenFile[] }): JSX.Element | null {
  if (!broken.length) return null;
  return (
    <Notice tone="warning">
      <p>{counted(broken.length, 'file')} cannot be read, so agents do not see what is there.</p>
      <ul class="broken-files">
        {broken.map(({ path, problem }) => (
          <li key={path}>
            <Button kind="link" title={`Open ${path}`} onClick={() => runCommand('baton.records.openFile', path)}>
              {path.split('/').at(-1)}:
            </Button>{' '}
            {problem}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

export interface Removal {
  row: Row;
  how: string;
  /** Where the row stood in its list. */
  place: number;
}

/** Takes the focus from the row that went, and gives it back to the row in its place. */
export function UndoNotice({ row, how, place, close }: Removal & { close: () => void }): JSX.Element {
  const { run, refusal } = useAction();
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.querySelector('button')?.focus({ preventScroll: true }), []);
  const finish = (): void => {
    const rows = [...document.querySelectorAll<HTMLElement>('.record')];
    (rows[place] ?? rows.at(-1) ?? document.querySelector<HTMLElement>('.records input'))?.focus();
    close();
  };
  return (
    <div class="undo" role="status" ref={holder} onKeyDown={({ key }) => key === 'Escape' && finish()}>
      <div class="undo-line">
        <span class="grow ellipsis">
          {how}: {row.head.slice(0, 200)}
        </span>
        <Button kind="link" onClick={async () => (await run(restoring(row), { id: row.id })) && finish()}>
          Undo
        </Button>
        <IconButton icon="close" label="Close" onClick={finish} />
      </div>
      <RefusalNotice refusal={refusal} />
    </div>
  );
}
