import './sessions.css';
import type { JSX } from 'preact';
import { Button } from '../components/controls.js';
import { useOperation } from '../components/hooks.js';
import { Loaded } from '../components/loaded.js';
import { EmptyState } from '../components/surfaces.js';
import type { PanelTab, TabProps } from '../panel/tab.js';
import { anyOf } from './reveal.js';
import { SessionList } from './session-list.js';
import { Transcript } from './transcript.js';

function OpenSession({ params, navigate }: TabProps): JSX.Element {
  const project = params.project ? String(params.project) : undefined;
  const overview = useOperation('sessionOverview', { session: String(params.session) }, { project });
  const start = params.turn ? { turn: Number(params.turn), sought: anyOf(String(params.query ?? '')) } : undefined;
  const showAll = (): void => navigate({ tab: 'sessions' });
  if (overview.refusal?.reason === 'no_session') {
    const back = <Button onClick={showAll}>Show All Sessions</Button>;
    return (
      <EmptyState icon="comment-discussion" title="This session is not in the history" actions={back}>
        It was forgotten, or it belongs to another project.
      </EmptyState>
    );
  }
  return (
    <Loaded from={overview}>
      {(output) => <Transcript overview={output} project={project} start={start} onBack={showAll} />}
    </Loaded>
  );
}

const Sessions = (props: TabProps): JSX.Element =>
  props.params.session ? <OpenSession {...props} /> : <SessionList />;

export const sessionTabs: PanelTab[] = [
  { id: 'sessions', title: 'Sessions', icon: 'comment-discussion', View: Sessions },
];
