// Shows exactly what will leave, and sends that and nothing else.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SECTIONS, type LinkState } from '../../extension/core/link/state.js';
import type { OutputOf } from '../../extension/operations/catalog.js';
import { Button, Checkbox, Field, Input, TextArea } from '../components/controls.js';
import { useAction, useOperation } from '../components/hooks.js';
import { runCommand } from '../components/host.js';
import { Loaded, RefusalNotice } from '../components/loaded.js';
import { Notice } from '../components/surfaces.js';
import type { TabProps } from '../panel/tab.js';
import { ExpiryField } from './expiry.js';
import { entryKey, StateView } from './state-view.js';

function without(state: LinkState, leftOut: string[]): LinkState {
  const kept = SECTIONS.map((section) => {
    const content = state[section];
    return [
      section,
      Array.isArray(content) ? content.filter((_, at) => !leftOut.includes(entryKey(section, at))) : content,
    ];
  });
  return Object.fromEntries(kept) as LinkState;
}

function ShareForm({
  preview,
  navigate,
}: { preview: OutputOf<'previewShare'> } & Pick<TabProps, 'navigate'>): JSX.Element {
  // Held from the first load: a record that arrives later must not slip in unread.
  const [state, setState] = useState(preview.state);
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [server, setServer] = useState(preview.server ?? '');
  const [remember, setRemember] = useState(false);
  const [expires, setExpires] = useState(preview.retentionDays);
  const action = useAction();
  const toggle = (key: string): void =>
    setLeftOut(leftOut.includes(key) ? leftOut.filter((other) => other !== key) : [...leftOut, key]);

  async function createLink(): Promise<void> {
    const created = await action.run('shareReviewed', {
      state: without(state, leftOut),
      server: server.trim(),
      expires,
      remember,
    });
    if (!created) return;
    runCommand('baton.links.keep', created.credentials, created.url);
    navigate({ tab: 'links' });
  }

  const text = (name: 'objective' | 'summary' | 'handoffNote', label: string, rows: number): JSX.Element => (
    <Field label={label}>
      <TextArea
        label={label}
        rows={rows}
        value={state[name] ?? ''}
        onChange={(value) => setState({ ...state, [name]: value })}
      />
    </Field>
  );
  return (
    <div class="sections share-preview">
      <Notice>
        This is all that leaves, and the transcript is no part of it. Secrets that Baton recognises are redacted; read
        it for those that it does not.
      </Notice>
      <div class="stack">
        {text('objective', 'Objective', 1)}
        {text('summary', 'Summary', 4)}
        {text('handoffNote', 'Handoff note (optional)', 2)}
      </div>
      <StateView state={state} literal without={['objective', 'summary', 'handoffNote']} choice={{ leftOut, toggle }} />
      <div class="card stack">
        <div class="row fields">
          <div class="grow">
            <Field label="Link server">
              <Input label="Link server" placeholder="https://links.example.com" value={server} onChange={setServer} />
            </Field>
          </div>
          <ExpiryField days={expires} onChange={setExpires} />
        </div>
        {!preview.server && (
          <>
            <p class="faint small">
              Baton has no server of its own. Run one with <code>baton serve</code>, or hand over a file, which is not
              encrypted.
            </p>
            <Checkbox checked={remember} onChange={setRemember}>
              Make it my link server, for agents too
            </Checkbox>
          </>
        )}
        <RefusalNotice refusal={action.refusal} />
        <div class="row">
          <Button kind="primary" icon="lock" disabled={action.busy || !server.trim()} onClick={createLink}>
            Create Encrypted Link
          </Button>
          <Button icon="save" onClick={() => runCommand('baton.links.saveFile', without(state, leftOut))}>
            Save as File…
          </Button>
        </div>
      </div>
    </div>
  );
}

export function ShareView({ params, navigate }: TabProps): JSX.Element {
  const preview = useOperation('previewShare', { session: params.session?.toString() });
  return <Loaded from={preview}>{(output) => <ShareForm preview={output} navigate={navigate} />}</Loaded>;
}
