import './diff.css';
import { diffLines } from 'diff';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

/** A unified diff by lines. Signs and `ins`/`del` carry the meaning where colour cannot. */
export function Diff({ before, after }: { before: string; after: string }): JSX.Element {
  const changes = useMemo(
    () =>
      // Texts too unlike to compare quickly are shown as one removal and one addition.
      diffLines(before, after, { timeout: 200, ignoreNewlineAtEof: true }) ?? [
        { value: before, removed: true, added: false },
        { value: after, removed: false, added: true },
      ],
    [before, after],
  );
  return (
    <div class="diff">
      {changes.flatMap(({ value, added, removed }) => {
        const Line = added ? 'ins' : removed ? 'del' : 'span';
        return value
          .replace(/\n$/, '')
          .split('\n')
          .map((line) => <Line>{line || ' '}</Line>);
      })}
    </div>
  );
}
