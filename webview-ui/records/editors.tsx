// The forms that add a record, and that edit one, an entry of a checkpoint or a mined item.
import type { JSX } from 'preact';
import { changedFields, FORMS, MEMORY_KINDS, typedValue, type FormField } from '../../extension/core/records/forms.js';
import type { RecordKind } from '../../extension/core/records/record.js';
import type { Row } from '../../extension/core/records/rows.js';
import type { InputOf } from '../../extension/operations/catalog.js';
import { useOperation } from '../components/hooks.js';
import { Loaded } from '../components/loaded.js';
import { Form, type Values } from './form.js';
import { kindOptions, KINDS, MINED_KINDS } from './kinds.js';

const kindField = (options: readonly string[]): FormField => ({ name: 'kind', label: 'Kind', options, required: true });
const TITLES: Partial<Record<RecordKind, string>> = { checkpoint: 'New checkpoint', 'dead-end': 'New dead end' };

interface AddProps {
  kind: RecordKind;
  initial?: Values | undefined;
  close: () => void;
}

export function AddForm({ kind, initial, close }: AddProps): JSX.Element {
  const title = TITLES[kind];
  const own = (values: Values): FormField[] => FORMS[values.kind as RecordKind];
  return (
    <Form
      title={title ?? 'New memory'}
      draft={title ?? 'New memory'}
      initial={{ kind, category: 'fact', ...initial }}
      fields={(values) => (title ? own(values) : [kindField(MEMORY_KINDS), ...own(values)])}
      close={close}
      save={(run, values) => {
        const given = changedFields(own(values), {}, values);
        if (kind === 'checkpoint') return run('checkpoint', given as InputOf<'checkpoint'>);
        return run('recordsAdd', { ...given, kind: values.kind } as InputOf<'recordsAdd'>);
      }}
    />
  );
}

interface EditProps {
  row: Row;
  close: () => void;
}

export function EditForm(props: EditProps): JSX.Element {
  const { id, mined, entryOf, text } = props.row;
  const shown = useOperation('recordsShow', mined || entryOf ? null : { id });
  if (mined) return <MinedForm {...props} />;
  if (entryOf) {
    const fields = [{ name: 'text', label: 'Entry of the checkpoint', required: true }];
    return <StatedForm {...props} fields={fields} record={{ text }} />;
  }
  return (
    <Loaded from={shown}>
      {({ record }) => <StatedForm {...props} fields={FORMS[record.kind]} record={record} />}
    </Loaded>
  );
}

const titleOf = ({ kind, mined }: Row): string => `Edit ${mined ? 'mined item' : KINDS[kind].name.toLowerCase()}`;

type StatedProps = EditProps & { fields: FormField[]; record: Record<string, unknown> };

function StatedForm({ row, close, fields, record }: StatedProps): JSX.Element {
  return (
    <Form
      title={titleOf(row)}
      draft={row.id}
      initial={Object.fromEntries(fields.map(({ name }) => [name, typedValue(record[name])]))}
      fields={() => fields}
      close={close}
      save={async (run, values, before) => {
        const changed = changedFields(fields, before, values);
        return Object.keys(changed).length ? run('recordsEdit', { ...changed, id: row.id }) : {};
      }}
    />
  );
}

function MinedForm({ row, close }: EditProps): JSX.Element {
  const fields = ({ kind }: Values): FormField[] => [
    kindField(MINED_KINDS),
    { name: 'text', label: kind === 'dead-end' ? 'What was tried' : 'Text', required: true },
    ...(kind === 'dead-end' ? [{ name: 'outcome', label: 'What happened', required: true }] : []),
  ];
  return (
    <Form
      title={titleOf(row)}
      draft={row.id}
      initial={{ kind: row.kind, text: row.head, outcome: row.detail }}
      names={kindOptions(MINED_KINDS)}
      fields={fields}
      close={close}
      save={async (run, values, before) => {
        if (!Object.keys(changedFields(fields(values), before, values)).length) return {};
        return run('minedEdit', { ...changedFields(fields(values), {}, values), id: row.id });
      }}
    />
  );
}
