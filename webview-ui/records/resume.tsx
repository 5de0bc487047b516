import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../extension/core/text/display.js';
import { Button, Input } from '../components/controls.js';
import { useOperation } from '../components/hooks.js';
import { copy } from '../components/host.js';
import { Loaded } from '../components/loaded.js';
import type { TabProps } from '../panel/tab.js';

/** The very text that an agent gets from `resume`, or from `context` once a task is typed. */
export function Resume({ params }: TabProps): JSX.Element {
  const [task, setTask] = useState(String(params.task ?? ''));
  const [copied, setCopied] = useState<string>();
  const resumed = useOperation('resume', task.trim() ? null : {});
  const narrowed = useOperation('context', task.trim() ? { task } : null, { delayMs: 200 });
  return (
    <div class="stack">
      <Input label="Task" placeholder="Type a task to see only what bears on it" value={task} onChange={setTask} />
      <Loaded<{ text: string; tokens: number }> from={task.trim() ? narrowed : resumed}>
        {({ text, tokens }) => (
          <>
            <div class="row">
              <span class="grow faint" role="status">
                What an agent gets {task.trim() ? 'for this task' : 'when it resumes'}: {counted(tokens, 'token')}
              </span>
              <Button
                icon={copied === text ? 'check' : 'copy'}
                onClick={() => {
                  copy(text);
                  setCopied(text);
                }}
              >
                {copied === text ? 'Copied' : 'Copy'}
              </Button>
            </div>
            <pre>{text}</pre>
          </>
        )}
      </Loaded>
    </div>
  );
}
