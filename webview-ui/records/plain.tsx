import type { JSX } from 'preact';
import { Icon } from '../components/controls.js';

/** Stored text, as written. Only `code` is set apart. */
export function Plain({ text }: { text: string }): JSX.Element {
  return <>{text.split(/`([^`\n]+)`/).map((part, at) => (at % 2 ? <code>{part}</code> : part))}</>;
}

/** A warning as agents get it, with an icon in place of its sign. Nothing when it is empty. */
export function Caution({ warning }: { warning: string | undefined }): JSX.Element | null {
  if (!warning) return null;
  return (
    <p class="caution small">
      <Icon name="warning" tone="warning" />
      <span>
        <Plain text={`${warning.replace(/^⚠ /, '').replace(/^the /, 'The ')}.`} />
      </span>
    </p>
  );
}
