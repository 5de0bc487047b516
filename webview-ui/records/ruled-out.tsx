import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../extension/core/text/display.js';
import type { Precedent, Precedents } from '../../extension/operations/records/tried.js';
import { Field, Icon, Input } from '../components/controls.js';
import { useOperation } from '../components/hooks.js';
import { Loaded } from '../components/loaded.js';
import { Plain } from '../components/plain.js';
import { Card } from '../components/surfaces.js';
import type { TabProps } from '../panel/tab.js';
import { RecordList } from './list.js';
import { Caution } from './caution.js';

export function RuledOut({ params }: TabProps): JSX.Element {
  const [approach, setApproach] = useState(String(params.approach ?? ''));
  const checked = useOperation('beforeYouTry', approach.trim() ? { approach } : null, { delayMs: 200 });
  return (
    <div class="stack">
      <section class="approach-check stack" aria-label="Approach check">
        <Field label="Check an approach">
          <Input
            label="Check an approach"
            placeholder="What do you mean to try?"
            value={approach}
            onChange={setApproach}
          />
        </Field>
        {approach.trim() && <Loaded from={checked}>{(found) => <Findings {...found} />}</Loaded>}
      </section>
      <RecordList
        list="ruled-out"
        noun="dead end"
        params={params}
        add={{ title: 'Rule Out', kind: 'dead-end', initial: () => ({ approach }) }}
        empty={{
          icon: 'circle-slash',
          title: 'Nothing is ruled out yet',
          text: 'Record what you tried and what happened, so that no agent repeats it. Dead ends in imported chats appear here by themselves.',
        }}
      />
    </div>
  );
}

function Findings({ matches, related, procedures, checked }: Precedents): JSX.Element {
  const verdict = matches.length ? 'This was already ruled out.' : `No match among ${counted(checked, 'dead end')}.`;
  return (
    <>
      <p class="caution strong" role="status">
        {matches.length ? <Icon name="error" tone="bad" /> : <Icon name="pass" tone="good" />}
        <span>{verdict}</span>
      </p>
      {matches.map((one) => (
        <PrecedentCard key={one.id} {...one} />
      ))}
      {related.length > 0 && <h2>Worth a look</h2>}
      {related.map((one) => (
        <PrecedentCard key={one.id} {...one} />
      ))}
      {procedures.length > 0 && <h2>Procedures</h2>}
      {procedures.map(({ id, route, trap, terms, citation }) => (
        <Card
          key={id}
          title={<Plain text={route} />}
          footer={<Reason why={`Shares ${terms.join(', ')}.`} citation={citation} />}
        >
          <p>
            Trap: <Plain text={trap} />
          </p>
        </Card>
      ))}
    </>
  );
}

function Reason({ why, citation }: Pick<Precedent, 'why' | 'citation'>): JSX.Element {
  return (
    <div>
      <p>{why}</p>
      <p>From {citation.slice(1, -1).replace(/^mined, /, 'what was mined in ')}</p>
    </div>
  );
}

function PrecedentCard({ approach, outcome, why, warning, citation }: Precedent): JSX.Element {
  return (
    <Card title={<Plain text={approach} />} footer={<Reason why={why} citation={citation} />}>
      {outcome && outcome !== approach && (
        <p>
          <Plain text={outcome} />
        </p>
      )}
      <Caution warning={warning} />
    </Card>
  );
}
