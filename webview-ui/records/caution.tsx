import type { JSX } from 'preact';
import { Icon } from '../components/controls.js';
import { Plain } from '../components/plain.js';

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
