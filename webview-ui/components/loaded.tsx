import type { ComponentChildren, JSX } from 'preact';
import type { PageRefusal } from '../../extension/editor/pages/messages.js';
import { Button } from './controls.js';
import type { Loading } from './hooks.js';
import { applyFix } from './host.js';
import { Notice, ProgressLine } from './surfaces.js';

export function RefusalNotice({ refusal }: { refusal: PageRefusal | undefined }): JSX.Element | null {
  if (!refusal) return null;
  return (
    <Notice tone={refusal.reason === 'no_folder' ? 'info' : 'bad'}>
      <p>{refusal.message}</p>
      {refusal.fix && <Button onClick={() => applyFix(refusal.reason)}>{refusal.fix.title}</Button>}
    </Notice>
  );
}

interface LoadedProps<Output> {
  from: Loading<Output>;
  children: (output: Output) => ComponentChildren;
}

/** The result of `useOperation`: its progress, its refusal with the fix, or what `children` makes of its output. */
export function Loaded<Output>({ from, children }: LoadedProps<Output>): JSX.Element {
  return (
    <>
      <ProgressLine active={from.loading} />
      <RefusalNotice refusal={from.refusal} />
      {from.output !== undefined && children(from.output)}
    </>
  );
}
