import type { JSX } from 'preact';
import { AGENTS } from '../../extension/core/transcript/agents.js';
import type { InputOf } from '../../extension/operations/catalog.js';
import { Checkbox, Field, Input, Select } from '../components/controls.js';

export type Filters = Pick<InputOf<'searchAsYouType'>, 'role' | 'agent' | 'since' | 'file' | 'allProjects'>;

const ROLES = { '': 'Anyone', user: 'Me', assistant: 'The agent' };
const PERIODS = { '': 'Any time', today: 'Today', '7d': 'Last 7 days', '30d': 'Last 30 days', '365d': 'Last year' };

export function FilterFields({
  filters,
  onChange,
}: {
  filters: Filters;
  onChange: (filters: Filters) => void;
}): JSX.Element {
  const bound = (
    name: Exclude<keyof Filters, 'allProjects'>,
  ): { value: string; onChange: (value: string) => void } => ({
    value: filters[name] ?? '',
    onChange: (value) => onChange({ ...filters, [name]: value || undefined }),
  });
  return (
    <div class="filters">
      <Field label="Said by">
        <Select label="Said by" options={ROLES} {...bound('role')} />
      </Field>
      <Field label="When">
        <Select label="When" options={PERIODS} {...bound('since')} />
      </Field>
      <Field label="Agent">
        <Select label="Agent" options={{ '': 'Any agent', ...AGENTS }} {...bound('agent')} />
      </Field>
      <Field label="File">
        <Input label="File" placeholder="src/cart.ts" {...bound('file')} />
      </Field>
      <Checkbox
        checked={filters.allProjects ?? false}
        onChange={(allProjects) => onChange({ ...filters, allProjects })}
      >
        All projects
      </Checkbox>
    </div>
  );
}
