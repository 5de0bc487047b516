import type { Editor } from '../feature.js';

export function registerPanel({ shell, panel }: Editor): void {
  shell.command('baton.openPanel', () => panel.open());
  shell.command('baton.openSession', (session: string, turn?: number, query?: string) =>
    panel.open({ tab: 'sessions', params: { session, turn, query } }),
  );
  panel.allow({ commands: ['baton.openSession'] });
}
