import type { JSX } from 'preact';
import { Button } from '../components/controls.js';
import { runCommand } from '../components/host.js';
import type { TabProps } from '../panel/tab.js';
import { CheckpointMore } from './checkpoint-more.js';
import { RecordList } from './list.js';

export function Checkpoints({ params, navigate }: TabProps): JSX.Element {
  return (
    <RecordList
      list="checkpoints"
      noun="checkpoint"
      params={params}
      add={{
        title: 'New Checkpoint',
        kind: 'checkpoint',
        // The same wording continues the task, and so inherits its intent.
        initial: (newest) => ({ task: newest?.head ?? '', to: String(params.to ?? '') }),
      }}
      tools={
        <Button title="What an agent gets when it resumes" onClick={() => navigate({ tab: 'resume' })}>
          Preview Resume
        </Button>
      }
      more={(row) => row.path && <CheckpointMore row={row} />}
      empty={{
        icon: 'git-commit',
        title: 'No checkpoints yet',
        text: 'A checkpoint tells the next agent where the work stands. Save one, or connect an agent so that it saves its own.',
        action: <Button onClick={() => runCommand('baton.connect')}>Connect an Agent</Button>,
      }}
    />
  );
}
