import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Route } from '../../extension/editor/pages/messages.js';
import { useKept, useMessages } from '../components/hooks.js';
import { mount } from '../components/mount.js';
import { Tabs } from '../components/tabs.js';
import { doctorTab } from '../doctor/tab.js';
import { linkTabs } from '../links/tabs.js';
import { recordTabs } from '../records/tabs.js';
import { sessionTabs } from '../sessions/tabs.js';
import { whyTabs } from '../why/tabs.js';

const TABS = [...sessionTabs, ...recordTabs, ...whyTabs, ...linkTabs, doctorTab];

function Panel(): JSX.Element {
  const [route, setRoute] = useKept<Route>('route', { tab: 'sessions' });
  // Each visit starts the view afresh, even a visit to the place already shown.
  const [visit, setVisit] = useState(0);
  const navigate = (next: Route): void => {
    setRoute(next);
    setVisit((before) => before + 1);
    window.scrollTo(0, 0);
  };
  useMessages(navigate);
  const open = TABS.find(({ id }) => id === route.tab) ?? TABS[0];
  return (
    <main class="page panel">
      <h1 class="visually-hidden">Baton</h1>
      <Tabs
        label="Baton"
        tabs={TABS.filter((tab) => !tab.transient || tab === open)}
        selected={open?.id ?? ''}
        onSelect={(tab) => navigate(tab === route.tab && open?.transient ? route : { tab })}
      >
        {open && <open.View key={visit} params={route.params ?? {}} navigate={navigate} />}
      </Tabs>
    </main>
  );
}

mount(<Panel />);
