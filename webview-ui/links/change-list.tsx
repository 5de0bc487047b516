import './views.css';
import { Fragment, type JSX } from 'preact';
import type { Change } from '../../extension/core/link/diff.js';
import { entryLine, TITLES, type Entry } from '../../extension/core/link/entries.js';
import { Diff } from '../components/diff.js';

const lines = (entries: (Entry | null)[]): string =>
  entries.map((entry) => (entry ? `${entryLine(entry)}\n` : '')).join('');

export function ChangeList({ changes }: { changes: Change[] }): JSX.Element {
  return (
    <div class="changes">
      {[...new Set(changes.map(({ section }) => section))].map((section) => {
        const own = changes.filter((change) => change.section === section);
        return (
          <Fragment key={section}>
            <p class="faint small">{TITLES[section]}</p>
            <Diff before={lines(own.map(({ before }) => before))} after={lines(own.map(({ after }) => after))} />
          </Fragment>
        );
      })}
    </div>
  );
}
