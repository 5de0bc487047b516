import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isRestorable, restoring } from '../../extension/core/records/restoring.js';
import { ago, shortTitle } from '../../extension/core/text/display.js';
import type { OutputOf } from '../../extension/operations/catalog.js';
import { Button, Icon, IconButton } from '../components/controls.js';
import { useAction, useWorkspace } from '../components/hooks.js';
import { openFile, openSession, runCommand } from '../components/host.js';
import { RefusalNotice } from '../components/loaded.js';
import { Plain } from '../components/plain.js';
import { Badge } from '../components/surfaces.js';
import { EditForm } from './editors.js';
import { KINDS } from './kinds.js';
import { Caution } from './caution.js';

export type ListedRow = OutputOf<'recordRows'>['rows'][number];

const LONGEST_FOLDED = 400;
const MOST_FILES = 3;

interface RowProps {
  row: ListedRow;
  /** The list holds mined items alone, so a row names its kind and not that it is mined. */
  amongMined: boolean;
  editing: boolean;
  setEditing: (editing: boolean) => void;
  onRemoved: (how: string) => void;
  children?: ComponentChildren;
}

export function RecordRow({ row, amongMined, editing, setEditing, onRemoved, children }: RowProps): JSX.Element {
  const { id, kind, head, detail, gone, mined, pinned, path, changed } = row;
  const { trusted } = useWorkspace();
  const { run, refusal } = useAction();
  const [whole, setWhole] = useState(false);
  const item = useRef<HTMLLIElement>(null);
  const wasEditing = useRef(editing);
  useLayoutEffect(() => {
    if (wasEditing.current && !editing && document.activeElement === document.body) item.current?.focus();
    wasEditing.current = editing;
  }, [editing]);

  /** For a button that goes once it is pressed. */
  const staying = (running: Promise<unknown>): Promise<unknown> => {
    item.current?.focus();
    return running;
  };
  const remove = async (operation: 'recordsRetire' | 'minedRetire' | 'minedDismiss'): Promise<void> => {
    if (await run(operation, { id })) onRemoved(operation === 'minedDismiss' ? 'Dismissed' : 'Retired');
  };
  const cut = (text: string): string =>
    whole || text.length <= LONGEST_FOLDED ? text : `${text.slice(0, LONGEST_FOLDED)}…`;
  const changeable = trusted && !isRestorable(row);
  const pinnable = kind !== 'checkpoint' && !row.entryOf;

  return (
    <li class={gone ? 'record gone' : 'record'} ref={item} tabIndex={-1}>
      <Icon name={KINDS[kind].icon} />
      {editing && trusted ? (
        <EditForm row={row} close={() => setEditing(false)} />
      ) : (
        <div class="record-body">
          <div class="record-head">
            <p id={`head-${id}`} class={detail || kind === 'checkpoint' ? 'record-text strong' : 'record-text'}>
              <Plain text={cut(head)} />
            </p>
            <div class="record-actions" role="group" aria-labelledby={`head-${id}`}>
              {changeable && mined && !row.verdict && (
                <IconButton icon="check" label="Confirm" onClick={() => staying(run('minedConfirm', { id }))} />
              )}
              {changeable && <IconButton icon="edit" label="Edit" onClick={() => setEditing(true)} />}
              {changeable && pinnable && (
                <IconButton
                  icon={pinned ? 'pinned' : 'pin'}
                  label="Pin"
                  pressed={pinned}
                  onClick={() => run(mined ? 'minedPin' : 'pinRecord', { id, off: pinned })}
                />
              )}
              {path && (
                <IconButton
                  icon="go-to-file"
                  label="Open Markdown File"
                  onClick={() => runCommand('baton.records.openFile', path)}
                />
              )}
              {changeable && (
                <IconButton
                  icon="archive"
                  label="Retire"
                  onClick={() => remove(mined ? 'minedRetire' : 'recordsRetire')}
                />
              )}
              {changeable && mined && (
                <IconButton icon="close" label="Dismiss as Wrong" onClick={() => remove('minedDismiss')} />
              )}
              {trusted && isRestorable(row) && (
                <IconButton icon="discard" label="Restore" onClick={() => staying(run(restoring(row), { id }))} />
              )}
            </div>
          </div>
          {detail && (
            <p class="record-text">
              <Plain text={cut(detail)} />
            </p>
          )}
          {changed.length > 0 && (
            <Caution warning={`${changed.slice(0, MOST_FILES).join(', ')} changed since, so this may no longer hold`} />
          )}
          <div class="row faint small">
            <Citation row={row} amongMined={amongMined} />
            {trusted && changed.length > 0 && !mined && !row.entryOf && (
              <Button
                kind="link"
                title="Clear the warning until a file changes again"
                onClick={() => staying(run('recordsEdit', { id, holds: true }))}
              >
                It Still Holds
              </Button>
            )}
            {Math.max(head.length, detail.length) > LONGEST_FOLDED && (
              <Button kind="link" onClick={() => setWhole(!whole)}>
                {whole ? 'Show Less' : 'Show More'}
              </Button>
            )}
          </div>
          <RefusalNotice refusal={refusal} />
          {children}
        </div>
      )}
    </li>
  );
}

function Citation({ row, amongMined }: Pick<RowProps, 'row' | 'amongMined'>): JSX.Element {
  const { at, quoted, entryOf, files, kind } = row;
  const labels = row.mined ? [amongMined ? KINDS[kind].name.toLowerCase() : 'mined'] : row.labels;
  const facts = [at && ago(at), ...row.written, entryOf && `in checkpoint “${entryOf.slice(0, 60)}”`].filter(Boolean);
  return (
    <>
      {row.gone && <Badge tone="warning">{row.gone}</Badge>}
      {labels.map((label) => (
        <span class="record-label">{label}</span>
      ))}
      {row.verdict && <Badge tone="good">{row.verdict}</Badge>}
      {row.pinned && <Badge tone="info">pinned</Badge>}
      <span title={at ? `${new Date(at).toLocaleString()} · ${row.id}` : row.id}>{facts.join(' · ')}</span>
      {quoted && (
        <Button kind="link" title="Go to the turn" onClick={() => openSession(quoted.session, quoted.turn)}>
          {row.sessionTitle ? shortTitle(row.sessionTitle) : `Session ${quoted.session}`}, turn {quoted.turn}
        </Button>
      )}
      {kind !== 'checkpoint' &&
        files.slice(0, MOST_FILES).map((file) => (
          <Button kind="link" title={`Open ${file}`} onClick={() => openFile(file)}>
            {file.split(/[\\/]/).at(-1)}
          </Button>
        ))}
    </>
  );
}
