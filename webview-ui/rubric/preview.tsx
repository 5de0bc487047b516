import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BLOCK_LIMIT, composeBlock } from '../../extension/core/rubric/block.js';
import type { Rubric } from '../../extension/core/rubric/rubric.js';
import { counted } from '../../extension/core/text/display.js';
import { Button, Icon } from '../components/controls.js';
import { useAction } from '../components/hooks.js';
import { copy, openFile } from '../components/host.js';
import { RefusalNotice } from '../components/loaded.js';
import { Notice } from '../components/surfaces.js';

interface PreviewProps {
  session: string;
  rubric: Rubric;
  warnings: number;
}

export function Preview({ session, rubric, warnings }: PreviewProps): JSX.Element {
  const { run, busy, refusal } = useAction();
  const [written, setWritten] = useState<{ rubric: Rubric; lore: string; block: string }>();
  const done = written?.rubric === rubric ? written : undefined;
  const block = done?.block ?? composeBlock(rubric).text;

  async function confirm(): Promise<void> {
    const confirmed = done ?? (await run('rubricConfirm', { session, rubric }));
    if (!confirmed) return;
    copy(confirmed.block);
    setWritten({ ...confirmed, rubric });
  }

  return (
    <section class="stack preview" aria-label="Preview">
      <div class="stack confirm">
        <div class="row">
          <Button kind="primary" icon="copy" disabled={busy} onClick={confirm}>
            {done ? 'Copy Block Again' : 'Write Lore and Copy Block'}
          </Button>
          {warnings > 0 && (
            <span class="row small">
              <Icon name="warning" tone="warning" />
              {counted(warnings, 'warning')}
            </span>
          )}
        </div>
        <RefusalNotice refusal={refusal} />
        {done && (
          <Notice tone="good">
            <p>The block is on the clipboard. Paste it into the chat.</p>
            <Button kind="link" onClick={() => openFile(done.lore)}>
              {done.lore}
            </Button>
          </Notice>
        )}
      </div>
      <pre tabIndex={0} role="group" aria-label="The /compact block">
        {block}
      </pre>
      <p class="faint small">
        {block.length.toLocaleString('en')} of {counted(BLOCK_LIMIT, 'character')}
      </p>
    </section>
  );
}
