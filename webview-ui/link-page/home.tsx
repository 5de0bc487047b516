import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TITLES } from '../../extension/core/link/entries.js';
import { Button, Field } from '../components/controls.js';
import { ExpiryField } from '../links/expiry.js';
import type { Desk } from './desk.js';
import { readSettings } from './memory.js';
import { Form, TextField, useAttempt } from './parts.js';

/** Each list is typed one entry to a line: its hint, and how a line and what follows its bar become an entry. */
const LISTS = {
  tasks: ['Task | todo, in_progress, blocked or done', (title, status) => ({ title, status: status || 'todo' })],
  constraints: [
    'Rule | must, must_not, budget, deadline, legal or technical',
    (text, kind) => ({ text, kind: kind || 'must' }),
  ],
  deadEnds: ['What was tried | why it failed', (approach, outcome) => ({ approach, outcome })],
  decisions: ['Decision | reason', (decision, rationale) => ({ decision, rationale })],
  verified: ['What was checked, and how'],
  findings: ['A cause, a fact or a command that works'],
  openQuestions: ['What is not yet known'],
  files: ['src/server.ts'],
  sources: ['Title | https://example.com/page', (title, url) => ({ title, url })],
} satisfies Record<string, [string, ((head: string, tail: string) => object)?]>;

type Draft = Record<string, string | undefined>;

function stateFrom({ objective = '', summary = '', handoffNote, ...lists }: Draft): object {
  const entries = Object.entries(LISTS).map(([name, [, entryFrom]]) => {
    const lines = (lists[name] ?? '').split('\n').filter((line) => line.trim());
    const parted = (line: string): [string, string] => {
      const bar = line.includes('|') ? line.lastIndexOf('|') : line.length;
      return [line.slice(0, bar).trim(), line.slice(bar + 1).trim()];
    };
    return [name, entryFrom ? lines.map((line) => entryFrom(...parted(line))) : lines] as const;
  });
  return { objective, summary, handoffNote, ...Object.fromEntries(entries) };
}

export function Home({ desk }: { desk: Desk }): JSX.Element {
  const [draft, setDraft] = useState<Draft>({});
  const [creating, opening] = [useAttempt(), useAttempt()];
  const { retentionDays } = readSettings();
  const field = (name: keyof typeof TITLES, placeholder: string, rows?: number): JSX.Element => (
    <TextField
      key={name}
      label={TITLES[name]}
      placeholder={placeholder}
      rows={rows}
      value={draft[name] ?? ''}
      onChange={(value) => setDraft({ ...draft, [name]: value })}
    />
  );
  const create = async (): Promise<string | void> => {
    const { url } = await desk.submitHandoff(stateFrom(draft), retentionDays, 'A person on the page');
    if (!url) return 'Nothing is sent yet. Approve it at the top of the page.';
  };
  return (
    <>
      <div class="stack">
        <h1>Hand your work to someone else</h1>
        <p class="lead faint">
          Ask your agent to save its work here, or fill in the form. It is encrypted in this browser, and the server
          never gets the key.
        </p>
      </div>
      <Form onSubmit={() => creating.run(create)}>
        {field('objective', 'What the work is for')}
        {field('summary', 'Where it stands', 5)}
        {field('handoffNote', 'Optional: a word to whoever picks it up', 2)}
        <details>
          <summary>Tasks, dead ends, decisions and more, one to a line</summary>
          <div class="stack">
            {Object.entries(LISTS).map(([name, [hint]]) => field(name as keyof typeof LISTS, hint, 2))}
          </div>
        </details>
        {creating.notice}
        <div class="row fields">
          <ExpiryField days={retentionDays} onChange={(days) => desk.changeSettings({ retentionDays: days })} />
          <Button kind="primary" icon="lock" submit>
            Create link
          </Button>
        </div>
      </Form>
      <div class="card">
        <h2>Open a handoff file</h2>
        <Field label="It is read in this browser, and nothing is sent">
          <input
            type="file"
            accept=".json,application/json"
            onChange={({ currentTarget: { files } }) => {
              const file = files?.[0];
              if (file) void opening.run(() => desk.openFile(file));
            }}
          />
        </Field>
        {opening.notice}
      </div>
    </>
  );
}
