import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FormField } from '../../extension/core/records/forms.js';
import { Button, Field, Select, TextArea } from '../components/controls.js';
import { useAction, type Action } from '../components/hooks.js';
import { keep, readKept } from '../components/host.js';
import { RefusalNotice } from '../components/loaded.js';

export type Values = Record<string, string>;

interface FormProps {
  title: string;
  /** What is typed is kept under this name until it is saved or cancelled, even while the panel is hidden. */
  draft: string;
  fields: (values: Values) => FormField[];
  initial: Values;
  /** Resolves to nothing when it was refused. */
  save: (run: Action['run'], values: Values, before: Values) => Promise<object | undefined>;
  close: () => void;
  /** What to call the options of a choice. */
  names?: Record<string, string>;
}

export function Form({ title, draft, fields, initial, save, close, names }: FormProps): JSX.Element {
  const key = `draft ${draft}`;
  const [before] = useState(initial);
  const [typed, setTyped] = useState(() => (readKept(key) as Values | undefined) ?? {});
  /** The first of the rare fields, once they were asked for. */
  const [unfoldedAt, setUnfoldedAt] = useState('');
  const [tried, setTried] = useState(false);
  const { run, busy, refusal } = useAction();
  const form = useRef<HTMLFormElement>(null);
  const focus = (name: string): void =>
    form.current?.querySelector<HTMLElement>(name ? `[data-field=${name}] :is(textarea, select)` : 'textarea')?.focus();

  const values = { ...before, ...typed };
  const all = fields(values);
  const shown = all.filter(({ name, rare }) => unfoldedAt || !rare || before[name] || name in typed);
  const missing = all.find(({ name, required }) => required && !values[name]?.trim());
  const firstRare = all.find((field) => !shown.includes(field));
  useLayoutEffect(() => focus(unfoldedAt), [unfoldedAt]);

  const finish = (): void => {
    keep(key, undefined);
    close();
  };
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    setTried(true);
    if (missing) focus(missing.name);
    else if (!busy && (await save(run, values, before))) finish();
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Escape') finish();
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) void submit(event);
  }

  return (
    <form
      class="card record-form"
      ref={form}
      aria-label={title}
      onSubmit={(event) => void submit(event)}
      onKeyDown={onKeyDown}
    >
      <h2>{title}</h2>
      {shown.map(({ name, label, hint, required, options }) => {
        const onChange = (value: string): void => {
          keep(key, { ...typed, [name]: value });
          setTyped({ ...typed, [name]: value });
        };
        const control = { label, value: values[name] ?? '', onChange };
        const choices = [...(required || before[name] ? [] : ['']), ...(options ?? [])];
        const named = choices.map(
          (option) => [option, names?.[option] ?? option.replace(/^./, (first) => first.toUpperCase())] as const,
        );
        return (
          <div key={name} data-field={name}>
            <Field label={label}>
              {options ? (
                <Select {...control} options={Object.fromEntries(named)} />
              ) : (
                <TextArea {...control} rows={1} placeholder={hint} />
              )}
            </Field>
            {tried && missing?.name === name && (
              <p class="missing small" role="alert">
                “{label}” cannot be empty.
              </p>
            )}
          </div>
        );
      })}
      <RefusalNotice refusal={refusal} />
      <div class="row">
        <Button kind="primary" submit title="Ctrl+Enter or ⌘Enter">
          Save
        </Button>
        <Button onClick={finish} title="Escape">
          Cancel
        </Button>
        {firstRare && (
          <Button kind="link" onClick={() => setUnfoldedAt(firstRare.name)}>
            More Fields
          </Button>
        )}
      </div>
    </form>
  );
}
