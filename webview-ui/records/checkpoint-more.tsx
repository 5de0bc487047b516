// What unfolds below a checkpoint: all that it holds, or how it differs from another.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isStruck, unstrike } from '../../extension/core/records/entries.js';
import { FORMS } from '../../extension/core/records/forms.js';
import type { Row } from '../../extension/core/records/rows.js';
import { Field, Icon, Select } from '../components/controls.js';
import { Diff } from '../components/diff.js';
import { useOperation } from '../components/hooks.js';
import { Loaded } from '../components/loaded.js';
import { Plain } from '../components/plain.js';
import { Caution } from './caution.js';

const LABELS: Record<string, string> = {
  ...Object.fromEntries(FORMS.checkpoint.map(({ name, label }) => [name, label])),
  notes: 'Notes',
  agent: 'Written by',
  branch: 'Branch',
  commit: 'Commit',
  uncommitted: 'Uncommitted',
};
const moment = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function CheckpointMore({ row }: { row: Row }): JSX.Element {
  const [open, setOpen] = useState<string>();
  return (
    <>
      <div class="row small">
        {['Details', 'Changes'].map((part) => (
          <button
            type="button"
            class="button link"
            aria-expanded={open === part}
            onClick={() => setOpen(open === part ? undefined : part)}
          >
            <Icon name={open === part ? 'chevron-down' : 'chevron-right'} />
            <span>{part}</span>
          </button>
        ))}
      </div>
      {open === 'Details' && <Details id={row.id} />}
      {open === 'Changes' && <Changes row={row} />}
    </>
  );
}

function Details({ id }: { id: string }): JSX.Element {
  return (
    <Loaded from={useOperation('recordsShow', { id })}>
      {({ record, doubts }) => (
        <dl class="record-fields">
          {Object.entries(LABELS).map(([name, label]) => {
            const values = [(record as Record<string, unknown>)[name] ?? []].flat().map(String).filter(Boolean);
            if (!values.length) return null;
            return (
              <div key={name}>
                <dt>{label}</dt>
                {values.map((value) => (
                  <dd>
                    {isStruck(value) ? <s>{unstrike(value)}</s> : <Plain text={value} />}
                    {name === 'verified' && <Caution warning={doubts.find(({ claim }) => claim === value)?.warning} />}
                  </dd>
                ))}
              </div>
            );
          })}
        </dl>
      )}
    </Loaded>
  );
}

function Changes({ row }: { row: Row }): JSX.Element {
  const [chosen, setChosen] = useState('');
  const { rows = [] } = useOperation('recordRows', { list: 'checkpoints' }).output ?? {};
  const other = rows.find(({ id }) => `#${id}` === chosen);
  const pair =
    other && (other.at ?? '') > (row.at ?? '') ? { from: row.id, to: other.id } : { from: other?.id, to: row.id };
  const compared = useOperation('recordsDiff', pair);
  const others = rows
    .filter(({ id }) => id !== row.id)
    .map(({ id, at, head }) => [`#${id}`, `${moment.format(new Date(at ?? 0))} · ${head.slice(0, 60)}`] as const);
  return (
    <div class="record-changes">
      {others.length > 0 && (
        <Field label="Compare with">
          <Select
            label="Compare with"
            value={chosen}
            onChange={setChosen}
            options={{ '': 'The one before', ...Object.fromEntries(others) }}
          />
        </Field>
      )}
      <Loaded from={compared}>
        {({ from, changes }) => (
          <>
            {!from && <p class="faint">This is the first checkpoint, so all of it is new.</p>}
            {!changes.length && <p class="faint">The two say the same.</p>}
            <dl class="record-fields">
              {changes.map(({ field, removed, added }) => (
                <div key={field}>
                  <dt>{LABELS[field]}</dt>
                  <dd>
                    <Diff before={removed.join('\n')} after={added.join('\n')} />
                  </dd>
                </div>
              ))}
            </dl>
          </>
        )}
      </Loaded>
    </div>
  );
}
