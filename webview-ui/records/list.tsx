import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RecordKind } from '../../extension/core/records/record.js';
import { counted } from '../../extension/core/text/display.js';
import type { ListName } from '../../extension/operations/records/rows.js';
import { Button, Checkbox, Input } from '../components/controls.js';
import { useKept, useOperation, useWorkspace } from '../components/hooks.js';
import { keep } from '../components/host.js';
import { Loaded } from '../components/loaded.js';
import { moveFocus } from '../components/roving.js';
import { EmptyState } from '../components/surfaces.js';
import type { TabProps } from '../panel/tab.js';
import { AddForm } from './editors.js';
import type { Values } from './form.js';
import { BrokenFiles, ReadOnlyNotice, UndoNotice, type Removal } from './notices.js';
import { RecordRow, type ListedRow } from './row.js';

const STEP = 50;

interface ListProps {
  list: ListName;
  /** What a row is called, as in "3 dead ends". */
  noun: string;
  params: TabProps['params'];
  query?: { kind?: string; session?: string };
  add?: { title: string; kind: RecordKind; initial?: (newest: ListedRow | undefined) => Values };
  empty: { icon: string; title: string; text: string; action?: ComponentChildren };
  /** Shown above a list that has rows. */
  above?: ComponentChildren;
  /** Further controls beside the filter. */
  tools?: ComponentChildren;
  /** More of a row, below its citation. */
  more?: (row: ListedRow) => ComponentChildren;
}

const focusOn = (selector: string): void => document.querySelector<HTMLElement>(selector)?.focus();

export function RecordList({ list, noun, params, query, add, empty, above, tools, more }: ListProps): JSX.Element {
  const { trusted } = useWorkspace();
  const [filter, setFilter] = useState(String(params.edit ?? ''));
  const [gone, setGone] = useState(false);
  const [limit, setLimit] = useState(STEP);
  // Kept, so that a form is still open after a look at a file. A command's wish comes first.
  const [kept, keepForm] = useKept<string | null>(`form ${list}`, null);
  const [asked, setAsked] = useState(params.add ? 'new' : params.edit);
  const form = asked ?? kept;
  const setForm = (next: string | null): void => {
    setAsked(undefined);
    // Else the command's wish would open the form again each time the panel is shown.
    if (asked) keep('route', { tab: list });
    keepForm(next);
  };
  const [removal, setRemoval] = useState<Removal>();
  const listed = useOperation('recordRows', { list, ...query, filter, gone, limit });

  const adding = trusted && add && form === 'new';
  const addButton = trusted && add && !adding && (
    <Button kind="primary" icon="add" onClick={() => setForm('new')}>
      {add.title}
    </Button>
  );
  const closeAdding = (): void => {
    setForm(null);
    setTimeout(() => focusOn('.records .button.primary'));
  };

  return (
    <Loaded from={listed}>
      {({ rows, matching, hidden, total, broken }) => (
        <div class={`records stack ${list}`}>
          <ReadOnlyNotice />
          <BrokenFiles broken={broken} />
          {total > 0 && above}
          {(total > 0 || list === 'mined') && (
            <div class="row record-tools">
              <div class="grow">
                <Input
                  label={`Filter ${noun}s`}
                  placeholder={`Filter ${noun}s`}
                  value={filter}
                  onChange={setFilter}
                  onKeyDown={enterRows}
                />
              </div>
              {tools}
              {addButton}
            </div>
          )}
          {adding && <AddForm kind={add.kind} initial={add.initial?.(rows[0])} close={closeAdding} />}
          {total > 0 && (
            <div class="row small">
              <span class="grow faint" role="status">
                {counted(matching, noun)}
                {hidden > 0 && `, and ${hidden.toLocaleString('en')} hidden`}
              </span>
              <Checkbox checked={gone} onChange={setGone}>
                Show retired
              </Checkbox>
            </div>
          )}
          {rows.length > 0 && (
            <ul class="record-rows" aria-label={`${noun}s`} onKeyDown={moveAmongRows}>
              {rows.map((row) => (
                <RecordRow
                  key={row.id}
                  row={row}
                  amongMined={list === 'mined'}
                  editing={form === row.id}
                  setEditing={(editing) => setForm(editing ? row.id : null)}
                  onRemoved={(how) => setRemoval({ row, how, place: rows.indexOf(row) })}
                >
                  {more?.(row)}
                </RecordRow>
              ))}
            </ul>
          )}
          {rows.length < matching && (
            <Button onClick={() => setLimit(limit + STEP)}>Show {Math.min(STEP, matching - rows.length)} More</Button>
          )}
          {!total && !adding && (
            <EmptyState icon={empty.icon} title={empty.title} actions={trusted && [addButton, empty.action]}>
              {empty.text}
            </EmptyState>
          )}
          {total > 0 && !matching && (
            <EmptyState icon="filter" title="Nothing to show">
              {hidden ? 'Tick “Show retired” to see what agents no longer get.' : 'Try fewer words or another kind.'}
            </EmptyState>
          )}
          {removal && <UndoNotice key={removal.row.id} {...removal} close={() => setRemoval(undefined)} />}
        </div>
      )}
    </Loaded>
  );
}

function enterRows(event: KeyboardEvent): void {
  if (event.key !== 'ArrowDown') return;
  event.preventDefault();
  focusOn('.record');
}

/** The arrow keys go from row to row, so that nobody must tab through every button. */
function moveAmongRows(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (target.closest('form, select')) return;
  if (target.matches('.record')) moveFocus(event, '.record', 'y');
  else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
    const row = target.closest('.record');
    event.preventDefault();
    (row?.[event.key === 'ArrowUp' ? 'previousElementSibling' : 'nextElementSibling'] as HTMLElement | null)?.focus();
  }
}
