import type { ComponentChildren, JSX, Ref } from 'preact';

/** A codicon. It is decoration: the text beside it, or a label, must carry the meaning. */
export function Icon({ name, tone }: { name: string; tone?: Tone }): JSX.Element {
  return <span class={`codicon codicon-${name} ${tone ? `tone-${tone}` : ''}`} aria-hidden="true" />;
}

export type Tone = 'good' | 'warning' | 'bad' | 'info';

interface ButtonProps {
  children: ComponentChildren;
  onClick?: () => unknown;
  kind?: 'primary' | 'secondary' | 'link';
  icon?: string;
  title?: string;
  disabled?: boolean;
  submit?: boolean;
}

export function Button({ children, onClick, kind = 'secondary', icon, submit, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type={submit ? 'submit' : 'button'} class={`button ${kind}`} onClick={() => void onClick?.()} {...rest}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

interface IconButtonProps {
  icon: string;
  label: string;
  onClick: () => unknown;
  /** Makes it a toggle. */
  pressed?: boolean;
  disabled?: boolean;
}

export function IconButton({ icon, label, onClick, pressed, disabled }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => void onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}

interface FieldProps {
  /** Read by screen readers. Wrap the control in `Field` to show one too. */
  label: string;
  value: string;
  onChange: (value: string) => void;
  placeholder?: string;
  disabled?: boolean;
}

interface InputProps extends FieldProps {
  onKeyDown?: (event: KeyboardEvent) => void;
  inputRef?: Ref<HTMLInputElement>;
  /** Icon buttons inside its right edge. */
  children?: ComponentChildren;
}

export function Input({ label, onChange, inputRef, children, ...rest }: InputProps): JSX.Element {
  return (
    <span class="input">
      <input
        type="text"
        ref={inputRef}
        aria-label={label}
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...rest}
      />
      {children}
    </span>
  );
}

export function TextArea({ label, onChange, rows = 3, ...rest }: FieldProps & { rows?: number }): JSX.Element {
  return <textarea aria-label={label} rows={rows} onInput={(event) => onChange(event.currentTarget.value)} {...rest} />;
}

/** `options` maps each value to its name. */
export function Select({
  label,
  onChange,
  options,
  ...rest
}: FieldProps & { options: Record<string, string> }): JSX.Element {
  return (
    <select aria-label={label} onChange={(event) => onChange(event.currentTarget.value)} {...rest}>
      {Object.entries(options).map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
}

interface CheckboxProps {
  children: ComponentChildren;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

export function Checkbox({ children, onChange, ...rest }: CheckboxProps): JSX.Element {
  return (
    <label class="checkbox">
      <input type="checkbox" class="codicon" onChange={(event) => onChange(event.currentTarget.checked)} {...rest} />
      <span>{children}</span>
    </label>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}
