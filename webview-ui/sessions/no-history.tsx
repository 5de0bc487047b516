import type { JSX } from 'preact';
import { Button } from '../components/controls.js';
import { useWorkspace } from '../components/hooks.js';
import { applyFix, runCommand } from '../components/host.js';
import { EmptyState } from '../components/surfaces.js';

/** What to do next, in a window that has no session to show. */
export function NoHistory(): JSX.Element {
  const { folder, trusted } = useWorkspace();
  const sample = <Button onClick={() => runCommand('baton.trySample')}>Try the Sample</Button>;
  if (!folder) {
    const open = (
      <Button kind="primary" onClick={() => applyFix('no_folder')}>
        Open Folder
      </Button>
    );
    return (
      <EmptyState icon="folder" title="No folder is open" actions={[open, sample]}>
        Baton keeps the agents’ chats of each project. Open one to begin.
      </EmptyState>
    );
  }
  if (!trusted) {
    const trust = (
      <Button kind="primary" onClick={() => applyFix('untrusted_workspace')}>
        Manage Workspace Trust
      </Button>
    );
    return (
      <EmptyState icon="workspace-untrusted" title="No history yet" actions={trust}>
        In Restricted Mode Baton only reads. Trust this workspace to add its chats.
      </EmptyState>
    );
  }
  const actions = [
    <Button kind="primary" onClick={() => runCommand('baton.findHistory')}>
      Find My History
    </Button>,
    <Button onClick={() => runCommand('baton.import')}>Import a File…</Button>,
    sample,
  ];
  return (
    <EmptyState icon="history" title="No history yet" actions={actions}>
      Your agents already keep logs of this project. Baton can make them searchable, and writes nothing until you agree.
    </EmptyState>
  );
}
