import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Step } from '../../extension/core/link/chain.js';
import type { LinkOperation } from '../../extension/core/link/contribution.js';
import { tagWords } from '../../extension/core/link/entries.js';
import { TASK_STATUSES, type LinkState } from '../../extension/core/link/state.js';
import { Button, Field, IconButton, Select } from '../components/controls.js';
import type { Desk } from './desk.js';
import { Form, TextField, useAttempt } from './parts.js';

type Name = LinkOperation['op'];

/** Each operation's name in the menu, and the labels of its fields. */
const FORMS: Record<Name, { title: string; value: string; rationale?: string; url?: string; status?: string }> = {
  add_decision: { title: 'Add a decision', value: 'Decision', rationale: 'Reason' },
  add_dead_end: { title: 'Add a dead end', value: 'What was tried', rationale: 'What happened' },
  add_task: { title: 'Add a task', value: 'Task', status: 'Status' },
  set_task_status: { title: 'Change a task’s status', value: 'Task', status: 'Status' },
  add_verified: { title: 'Add a verified claim', value: 'What was checked, and how' },
  add_open_question: { title: 'Add an open question', value: 'Question' },
  add_source: { title: 'Add a source', value: 'Title', url: 'Address' },
  set_summary: { title: 'Rewrite the summary', value: 'Summary' },
};
const MENU = Object.fromEntries(Object.entries(FORMS).map(([op, { title }]) => [op, title]));
const STATUSES = Object.fromEntries(TASK_STATUSES.map((status) => [status, tagWords(status)]));

function blank(op: Name, { summary, tasks }: LinkState): LinkOperation {
  if (op === 'set_task_status') return { op, value: tasks[0]?.title ?? '', status: 'done' };
  return { op, value: op === 'set_summary' ? summary : '', ...(op === 'add_task' && { status: 'todo' }) };
}

interface OperationProps {
  operation: LinkOperation;
  state: LinkState;
  onChange: (operation: LinkOperation) => void;
}

function OperationFields({ operation, state, onChange }: OperationProps): JSX.Element {
  const labels = FORMS[operation.op];
  const bound = (name: 'value' | 'rationale' | 'url' | 'status') => ({
    label: labels[name] ?? '',
    value: operation[name] ?? '',
    onChange: (value: string) => onChange({ ...operation, [name]: value }),
  });
  return (
    <>
      {operation.op === 'set_task_status' ? (
        <Field label={labels.value}>
          <Select {...bound('value')} options={Object.fromEntries(state.tasks.map(({ title }) => [title, title]))} />
        </Field>
      ) : (
        <TextField {...bound('value')} rows={operation.op === 'set_summary' ? 6 : undefined} />
      )}
      {labels.rationale && <TextField {...bound('rationale')} rows={2} />}
      {labels.url && <TextField {...bound('url')} placeholder="https://" />}
      {labels.status && (
        <Field label={labels.status}>
          <Select {...bound('status')} options={STATUSES} />
        </Field>
      )}
    </>
  );
}

export function ContributeForm({ desk, head: { state, sealed } }: { desk: Desk; head: Step }): JSX.Element {
  const first = blank('add_decision', state);
  const [operations, setOperations] = useState([first]);
  const [note, setNote] = useState('');
  const [author, setAuthor] = useState('');
  const attempt = useAttempt();

  async function send(): Promise<string> {
    const contribution = { baseVersion: sealed.version, note, operations };
    const { version } = await desk.submitContribution(contribution, author.trim() || 'A person on the page');
    setOperations([first]);
    setNote('');
    return version ? `Version ${version} added.` : 'Nothing is sent yet. Approve it at the top of the page.';
  }

  return (
    <Form onSubmit={() => attempt.run(send)}>
      {operations.map((operation, at) => {
        const change = (next: LinkOperation): void => setOperations(operations.with(at, next));
        return (
          <div class="card" role="group" aria-label={`Change ${at + 1}`} key={at}>
            <div class="row">
              <Select
                label="Kind of change"
                value={operation.op}
                options={MENU}
                onChange={(op) => change(blank(op as Name, state))}
              />
              <span class="grow" />
              {operations.length > 1 && (
                <IconButton
                  icon="close"
                  label="Remove this change"
                  onClick={() => setOperations(operations.toSpliced(at, 1))}
                />
              )}
            </div>
            <OperationFields operation={operation} state={state} onChange={change} />
          </div>
        );
      })}
      <div>
        <Button kind="link" icon="add" onClick={() => setOperations([...operations, first])}>
          Another change
        </Button>
      </div>
      <TextField label="Note" placeholder="What you did, in a sentence" value={note} onChange={setNote} />
      <TextField label="Your name" placeholder="Optional" value={author} onChange={setAuthor} />
      {attempt.notice}
      <div class="row">
        <Button kind="primary" submit>
          Add version {sealed.version + 1}
        </Button>
        <span class="faint small">Earlier versions stay readable.</span>
      </div>
    </Form>
  );
}
