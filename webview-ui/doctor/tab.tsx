import './doctor.css';
import type { JSX } from 'preact';
import { counted } from '../../extension/core/text/display.js';
import { Button, Icon } from '../components/controls.js';
import { useOperation } from '../components/hooks.js';
import { runCommand } from '../components/host.js';
import { Loaded } from '../components/loaded.js';
import { Markdown } from '../components/markdown.js';
import { Plain } from '../components/plain.js';
import { Card } from '../components/surfaces.js';
import type { PanelTab, TabProps } from '../panel/tab.js';

/** A fix names a terminal command. Where the editor has the same one, it gets a button. */
const BUTTONS = [
  { named: 'baton reindex', title: 'Rebuild Search Index', command: 'baton.reindex' },
  { named: 'baton connect', title: 'Connect an Agent', command: 'baton.connect' },
  { named: 'baton import`', title: 'Find My History', command: 'baton.findHistory' },
];

function FixButton({ fix, kind }: { fix: string; kind: 'primary' | 'link' }): JSX.Element | null {
  const button = BUTTONS.find(({ named }) => fix.includes(named));
  if (!button) return null;
  return (
    <div>
      <Button kind={kind} onClick={() => runCommand(button.command)}>
        {button.title}
      </Button>
    </div>
  );
}

function Fault({ what, fix }: { what: string; fix: string }): JSX.Element {
  return (
    <Card title={what} icon="warning" tone="warning">
      <Markdown text={fix} />
      <FixButton fix={fix} kind="primary" />
    </Card>
  );
}

function Doctor({ navigate }: TabProps): JSX.Element {
  return (
    <Loaded from={useOperation('doctor', {})}>
      {({ checks, faults }) => (
        <div class="stack">
          <div class="row">
            <h2 class="grow">{faults.length ? `${counted(faults.length, 'thing')} to fix` : 'All is well'}</h2>
            <Button icon="refresh" onClick={() => navigate({ tab: 'doctor' })}>
              Check Again
            </Button>
            <Button icon="output" onClick={() => runCommand('baton.showLog')}>
              Show Log
            </Button>
          </div>
          {faults.map((fault) => (
            <Fault {...fault} />
          ))}
          <dl class="checks">
            {checks.map(({ name, ok, detail }) => (
              <div>
                <dt>
                  <Icon name={ok ? 'pass' : 'warning'} tone={ok ? 'good' : 'warning'} />
                  {name}
                  {!ok && <span class="visually-hidden">needs attention</span>}
                </dt>
                <dd>
                  <Plain text={detail} /> {ok && <FixButton fix={detail} kind="link" />}
                </dd>
              </div>
            ))}
          </dl>
        </div>
      )}
    </Loaded>
  );
}

export const doctorTab: PanelTab = { id: 'doctor', title: 'Doctor', icon: 'pulse', View: Doctor, transient: true };
