import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Opened, Showing } from '../../extension/editor/rubric/messages.js';
import { Button } from '../components/controls.js';
import { useAction, useKept, useMessages } from '../components/hooks.js';
import { runCommand } from '../components/host.js';
import { RefusalNotice } from '../components/loaded.js';
import { mount } from '../components/mount.js';
import { ProgressLine } from '../components/surfaces.js';
import { Tabs } from '../components/tabs.js';
import { AuditView } from './audit-view.js';
import { useDraft } from './draft.js';
import { RubricEditor } from './editor.js';
import './rubric.css';

const TABS = [
  { id: 'rubric', title: 'Rubric', icon: 'checklist' },
  { id: 'audit', title: 'Audit', icon: 'verified' },
];

interface SessionProps {
  opened: Opened;
  tab: Showing['tab'];
  onSelect: (tab: Showing['tab']) => void;
}

/** Holds the draft above the tabs, so that its undo history outlives a look at the audit. */
function SessionTabs({ opened, tab, onSelect }: SessionProps): JSX.Element {
  const draft = useDraft(opened);
  return (
    <Tabs label="Compaction" tabs={TABS} selected={tab} onSelect={(id) => onSelect(id as Showing['tab'])}>
      {tab === 'rubric' ? <RubricEditor opened={opened} draft={draft} /> : <AuditView session={opened.session} />}
    </Tabs>
  );
}

function RubricPage(): JSX.Element {
  const [place, setPlace] = useKept<Omit<Showing, 'opened'> | null>('place', null);
  const [loaded, setLoaded] = useState<{ opened: Opened; at: number }>();
  const [requests, setRequests] = useState(0);
  const { run, busy, refusal } = useAction();
  const show = (opened: Opened | undefined): void => opened && setLoaded({ opened, at: performance.now() });

  useMessages<Showing>(({ opened, ...next }) => {
    setPlace(next);
    if (opened) show(opened);
    else setRequests((count) => count + 1);
  });
  useEffect(() => {
    if (place) void run('rubricOpen', { session: place.session }).then(show);
  }, [requests]);

  const current = loaded?.opened.session === place?.session ? loaded : undefined;
  return (
    <main class="page stack rubric-page">
      <ProgressLine active={busy} />
      <header class="row">
        <h1 class="grow ellipsis" title={current?.opened.title}>
          {current?.opened.title ?? 'Compaction Rubric'}
        </h1>
        <Button kind="link" onClick={() => runCommand('baton.rubric', { another: true })}>
          Another Chat…
        </Button>
      </header>
      <RefusalNotice refusal={refusal} />
      {current && place && (
        <SessionTabs
          key={current.at}
          opened={current.opened}
          tab={place.tab}
          onSelect={(tab) => setPlace({ ...place, tab })}
        />
      )}
    </main>
  );
}

mount(<RubricPage />);
