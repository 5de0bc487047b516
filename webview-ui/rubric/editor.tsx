import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { warningsFor } from '../../extension/core/rubric/warnings.js';
import { counted } from '../../extension/core/text/display.js';
import type { Opened } from '../../extension/editor/rubric/messages.js';
import { Button, Field, IconButton, Input } from '../components/controls.js';
import { useAction } from '../components/hooks.js';
import { runCommand } from '../components/host.js';
import { RefusalNotice } from '../components/loaded.js';
import { Notice, ProgressLine } from '../components/surfaces.js';
import { Board } from './board.js';
import type { Draft } from './draft.js';
import { Preview } from './preview.js';

function useUndoKeys({ undo, redo }: Draft): void {
  // A plain effect runs after the paint, and a key pressed before it would undo from the state before.
  useLayoutEffect(() => {
    const listener = ({ ctrlKey, metaKey, shiftKey, key, target }: KeyboardEvent): void => {
      // A text field undoes its own typing.
      if (!(ctrlKey || metaKey) || (target as Element).matches('input, textarea')) return;
      if (key.toLowerCase() === 'z') (shiftKey ? redo : undo)?.();
      else if (key === 'y') redo?.();
    };
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  });
}

export function RubricEditor({ opened, draft }: { opened: Opened; draft: Draft }): JSX.Element {
  const { session, title, hostLimit } = opened;
  const { rubric, change, undo, redo } = draft;
  const [steering, setSteering] = useState('');
  const [latest, setLatest] = useState(opened);
  const { run, busy, refusal } = useAction();
  const warnings = warningsFor(rubric, draft.missingPointers);
  const newTurns = latest.turns - rubric.turns;
  useUndoKeys(draft);

  async function redraft(): Promise<void> {
    const fresh = await run('rubricOpen', { session, steering, fresh: true });
    if (!fresh) return;
    setLatest(fresh);
    change(fresh.rubric);
  }

  return (
    <div class="stack">
      <ProgressLine active={busy} />
      {hostLimit && (
        <Notice tone="warning">
          <p>{hostLimit} Hand the work over to a fresh chat instead.</p>
          <Button icon="arrow-swap" onClick={() => runCommand('baton.reincarnate', { session, title })}>
            Reincarnate
          </Button>
        </Notice>
      )}
      {newTurns > 0 && (
        <Notice>
          This draft does not cover the chat’s last {counted(newTurns, 'turn')}. Draft again to include them.
        </Notice>
      )}
      {latest.notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      <RefusalNotice refusal={refusal ?? draft.refusal} />
      <div class="rubric-columns">
        <div class="stack">
          <div class="row steering">
            <div class="grow">
              <Input
                label="Steering"
                placeholder="Steer: focus on the refund flow, drop the lint thread"
                value={steering}
                onChange={setSteering}
                onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && void redraft()}
              />
            </div>
            <Button title="Replaces the items below. Undo brings them back." disabled={busy} onClick={redraft}>
              Draft Again
            </Button>
            <IconButton icon="discard" label="Undo" disabled={!undo} onClick={() => undo?.()} />
            <IconButton icon="redo" label="Redo" disabled={!redo} onClick={() => redo?.()} />
          </div>
          <Board session={session} draft={draft} warnings={warnings} />
          <Field label="Focus">
            <Input
              label="Focus"
              placeholder="What the summary should centre on"
              value={rubric.focus}
              onChange={(focus) => change({ ...rubric, focus }, 'focus')}
            />
          </Field>
          <Field label="Next action (goes in the lore file only)">
            <Input
              label="Next action (goes in the lore file only)"
              value={rubric.next}
              onChange={(next) => change({ ...rubric, next }, 'next')}
            />
          </Field>
        </div>
        <Preview session={session} rubric={rubric} warnings={warnings.length} />
      </div>
    </div>
  );
}
