import type { JSX } from 'preact';
import type { Retention } from '../../extension/core/link/wire.js';
import { counted } from '../../extension/core/text/display.js';
import { Field, Select } from '../components/controls.js';

const LABEL = 'Expires after its last change';

export function expiryWords(expiresAt: string | null): string {
  if (!expiresAt) return 'Never expires';
  const day = new Date(expiresAt).toLocaleDateString(undefined, { dateStyle: 'medium' });
  return `${Date.parse(expiresAt) > Date.now() ? 'Expires' : 'Expired'} ${day}`;
}

export function ExpiryField({ days, onChange }: { days: Retention; onChange: (days: Retention) => void }): JSX.Element {
  const choices = [1, 7, 30, 90, 365, days ?? 1].map((count) => [count, counted(count, 'day')] as const);
  return (
    <Field label={LABEL}>
      <Select
        label={LABEL}
        value={String(days ?? 'never')}
        options={{ ...Object.fromEntries(choices), never: 'Never' }}
        onChange={(chosen) => onChange(Number(chosen) || null)}
      />
    </Field>
  );
}
