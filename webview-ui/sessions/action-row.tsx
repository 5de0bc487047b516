import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Command } from '../../extension/core/transcript/session.js';
import { Button, Icon, type Tone } from '../components/controls.js';
import { Diff } from '../components/diff.js';
import { openFile } from '../components/host.js';
import type { Action } from './turn-parts.js';

const STATUS: Record<Command['status'], { icon: string; tone?: Tone; verb: string }> = {
  ok: { icon: 'pass', tone: 'good', verb: 'Ran' },
  failed: { icon: 'error', tone: 'bad', verb: 'Failed' },
  rejected: { icon: 'circle-slash', tone: 'warning', verb: 'Rejected' },
  unknown: { icon: 'terminal', verb: 'Ran' },
};

/** In characters. A longer command is a script, and is folded to a line. */
const LONG_SUBJECT = 160;

interface RowProps {
  icon: string;
  tone?: Tone;
  verb: string;
  subject: string;
  open: boolean;
  /** What unfolding shows. */
  children?: ComponentChildren;
}

function Row({ icon, tone, verb, subject, open, children }: RowProps): JSX.Element {
  const [unfolded, setUnfolded] = useState(open);
  const foldable = Boolean(children) || subject.length > LONG_SUBJECT;
  const line = (
    <>
      <Icon name={icon} tone={tone} />
      <span class="faint">{verb}</span>
      <span class={unfolded || !foldable ? 'subject' : 'subject ellipsis'}>{subject}</span>
    </>
  );
  if (!foldable) return <div class="action">{line}</div>;
  return (
    <div>
      <button type="button" class="action" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
        {line}
        <Icon name={unfolded ? 'chevron-down' : 'chevron-right'} />
      </button>
      {unfolded && children && <div class="action-detail">{children}</div>}
    </div>
  );
}

export function ActionRow({ action, cwd, open }: { action: Action; cwd: string | null; open: boolean }): JSX.Element {
  if ('command' in action) {
    const { command, status, output } = action;
    return (
      <Row {...STATUS[status]} subject={command} open={open}>
        {output?.trim() && <pre>{output}</pre>}
      </Row>
    );
  }
  if ('tool' in action) {
    return (
      <Row icon="warning" tone="warning" verb="Error in" subject={action.tool} open={open}>
        <pre>{action.message}</pre>
      </Row>
    );
  }
  const { path, certain, deleted, written, replaced = '' } = action;
  const local =
    cwd && path.startsWith(cwd) && /[\\/]/.test(path.charAt(cwd.length)) ? path.slice(cwd.length + 1) : path;
  const verb = deleted ? 'Deleted' : certain ? 'Edited' : 'Probably edited';
  return (
    <Row icon={deleted ? 'trash' : 'edit'} verb={verb} subject={local} open={open}>
      {!deleted && (
        <>
          {written !== undefined && <Diff before={replaced} after={written} />}
          <Button kind="link" icon="go-to-file" onClick={() => openFile(local)}>
            Open File
          </Button>
        </>
      )}
    </Row>
  );
}
