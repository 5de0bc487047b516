import type { Editor } from '../feature.js';

export function registerPanel({ shell, panel }: Editor): void {
  shell.command('baton.openPanel', () => panel.open());
  shell.command('baton.showSessions', () => panel.open({ tab: 'sessions' }));
  shell.command('baton.openSession', (session: string, turn?: number, query?: string, project?: string) =>
    panel.open({ tab: 'sessions', params: { session, turn, query, project } }),
  );
  panel.allow({
    operations: ['sessionTitles', 'sessionOverview', 'transcriptPage'],
    inAnyProject: ['sessionOverview', 'transcriptPage'],
    commands: [
      'baton.openSession',
      'baton.search',
      'baton.reincarnate',
      'baton.forgetSession',
      'baton.findHistory',
      'baton.import',
      'baton.trySample',
    ],
  });
}
