import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Field, Input, TextArea } from '../components/controls.js';
import { Notice } from '../components/surfaces.js';
import { refusalOf } from './desk.js';

interface Attempt {
  /** `work` may return what to tell the person. */
  run: (work: () => Promise<string | void>) => Promise<void>;
  busy: boolean;
  notice: JSX.Element | null;
}

export function useAttempt(): Attempt {
  const [state, setState] = useState<{ busy: boolean; tone?: 'good' | 'bad'; text?: string | void }>({ busy: false });
  return {
    busy: state.busy,
    notice: state.text ? (
      <Notice tone={state.tone}>
        <p class="literal">{state.text}</p>
      </Notice>
    ) : null,
    async run(work) {
      if (state.busy) return;
      setState({ busy: true });
      try {
        setState({ busy: false, tone: 'good', text: await work() });
      } catch (error) {
        setState({ busy: false, tone: 'bad', text: refusalOf(error).message });
      }
    },
  };
}

/** Ignores a click that a script made up. */
export function PersonButton({
  children,
  onClick,
  kind,
}: {
  children: ComponentChildren;
  onClick: () => unknown;
  kind: 'primary' | 'secondary';
}): JSX.Element {
  return (
    <button type="button" class={`button ${kind}`} onClick={({ isTrusted }) => isTrusted && void onClick()}>
      {children}
    </button>
  );
}

export function Form({ children, onSubmit }: { children: ComponentChildren; onSubmit: () => unknown }): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
    </form>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  placeholder?: string;
  /** More than one line. */
  rows?: number;
}

export function TextField({ rows, ...field }: TextFieldProps): JSX.Element {
  return <Field label={field.label}>{rows ? <TextArea rows={rows} {...field} /> : <Input {...field} />}</Field>;
}
