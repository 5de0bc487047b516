import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Check } from '../../extension/core/rubric/audit.js';
import { checkLine } from '../../extension/core/rubric/give-back.js';
import { ago, counted } from '../../extension/core/text/display.js';
import type { Audit } from '../../extension/operations/rubric/audit.js';
import { Button, Icon, Select, type Tone } from '../components/controls.js';
import { useOperation } from '../components/hooks.js';
import { copy } from '../components/host.js';
import { Loaded } from '../components/loaded.js';
import { Badge, EmptyState, Notice } from '../components/surfaces.js';
import { TurnLink, WithCode } from './item-view.js';

interface CheckListProps {
  session: string;
  title: string;
  icon: string;
  tone: Tone;
  checks: Check[];
}

function CheckList({ session, title, icon, tone, checks }: CheckListProps): JSX.Element | null {
  if (!checks.length) return null;
  return (
    <section class={`rubric-section tone-${tone}`} aria-label={title}>
      <div class="section-head">
        <h2>{title}</h2>
        <Badge>{checks.length}</Badge>
      </div>
      <ul>
        {checks.map((check) => (
          <li key={check.text} class="rubric-item item-view">
            <Icon name={icon} tone={tone} />
            <p class="grow">
              <WithCode text={checkLine(check.survived ? { ...check, context: '' } : check)} />
            </p>
            {check.turn !== null && <TurnLink session={session} from={check.turn} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

function verdictOf({ readable, agent, lost, survived }: Audit): string {
  if (!readable) return `This transcript from ${agent} holds no readable summary, so nothing can be checked.`;
  const all = counted(lost.length + survived.length, 'item');
  if (lost.length) return `The summary lost ${lost.length} of ${all}.`;
  return survived.length
    ? `Nothing was lost: the summary holds ${all}.`
    : 'There was no anchor or instruction to lose.';
}

function Findings({ audit, onChoose }: { audit: Audit; onChoose: (compaction: number) => void }): JSX.Element {
  const { session, compaction, compactions, turn, timestamp, readable, confirmed, lost, restore } = audit;
  const [copied, setCopied] = useState('');
  const numbers = Array.from({ length: compactions }, (_, at): [string, string] => [
    `${at + 1}`,
    `Compaction ${at + 1}`,
  ]);
  return (
    <div class="stack audit">
      <Notice tone={lost.length ? 'warning' : readable ? 'good' : 'info'}>
        <p>{verdictOf(audit)}</p>
        <p class="faint small">
          Compacted at turn {turn}
          {timestamp && `, ${ago(timestamp)}`}. Items are from{' '}
          {confirmed ? 'the rubric that you confirmed' : 'the rubric that Baton would have drafted'}.
        </p>
      </Notice>
      <div class="row">
        {restore && (
          <Button
            kind="primary"
            icon="copy"
            onClick={() => {
              copy(restore);
              setCopied(restore);
            }}
          >
            {readable ? 'Copy Lost Items' : 'Copy Items'}
          </Button>
        )}
        <span class="grow" role="status">
          {restore && copied === restore && 'Copied. Paste them into the chat.'}
        </span>
        {compactions > 1 && (
          <Select
            label="Compaction"
            value={`${compaction}`}
            options={Object.fromEntries(numbers)}
            onChange={(value) => onChoose(Number(value))}
          />
        )}
      </div>
      <CheckList session={session} title="Lost" icon="error" tone="bad" checks={lost} />
      <CheckList session={session} title="Not checked" icon="question" tone="info" checks={audit.unchecked} />
      <CheckList session={session} title="Survived" icon="pass" tone="good" checks={audit.survived} />
    </div>
  );
}

export function AuditView({ session }: { session: string }): JSX.Element {
  const [compaction, choose] = useState<number>();
  const audit = useOperation('storedAudit', { session, compaction }, { delayMs: 100 });
  if (audit.refusal?.reason === 'no_compaction') {
    return (
      <EmptyState icon="verified" title="Not compacted yet">
        After a compaction, this shows which anchors and instructions its summary lost, and gives them back.
      </EmptyState>
    );
  }
  return <Loaded from={audit}>{(output) => <Findings audit={output} onChoose={choose} />}</Loaded>;
}
