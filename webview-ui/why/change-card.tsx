import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { ago, counted } from '../../extension/core/text/display.js';
import { requestInFull, requestLabel } from '../../extension/core/why/labels.js';
import type { OutputOf } from '../../extension/operations/catalog.js';
import { Button } from '../components/controls.js';
import { Diff } from '../components/diff.js';
import { openFile, openSession } from '../components/host.js';
import { Badge } from '../components/surfaces.js';

type TimelineChange = OutputOf<'whyTimeline'>['changes'][number];

/** A longer diff stays folded, so that the reasons can be read in a row. */
const OPEN_LINES = 40;

function EditDiff({ before, after }: { before: string; after: string }): JSX.Element {
  const lines = Math.max(before.split('\n').length, after.split('\n').length);
  const [open, setOpen] = useState(false);
  if (lines <= OPEN_LINES) return <Diff before={before} after={after} />;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Diff of {counted(lines, 'line')}</summary>
      {open && <Diff before={before} after={after} />}
    </details>
  );
}

interface ChangeCardProps {
  file: string;
  change: TimelineChange;
  /** The one that the user asked about. */
  sought: boolean;
}

export function ChangeCard({ file, change, sought }: ChangeCardProps): JSX.Element {
  const { session, turn, title, at, path, certain, deleted, request, reason, diffs, lines, firstLine } = change;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!sought) return;
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: card.current.offsetHeight > window.innerHeight / 2 ? 'start' : 'nearest' });
  }, [sought]);
  return (
    <article
      ref={card}
      class="card why-change"
      tabIndex={-1}
      aria-label={`Turn ${turn} of ${title}`}
      aria-current={sought || undefined}
    >
      <div class="row">
        <time dateTime={at} title={ago(at)}>
          {new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
        </time>
        {!certain && <Badge tone="warning">likely</Badge>}
        {deleted && <Badge tone="bad">deleted</Badge>}
        {path !== file && <span class="faint small">as {path}</span>}
        <span class="grow" />
        <Button kind="link" onClick={() => openSession(session, turn)}>
          Open Turn {turn}
        </Button>
      </div>
      <dl>
        {request && (
          <>
            <dt>{requestLabel(change)}</dt>
            <dd>{requestInFull(request)}</dd>
          </>
        )}
        <dt>Reason</dt>
        <dd class={reason ? undefined : 'faint'}>{reason ?? 'The agent gave none.'}</dd>
      </dl>
      {diffs.map((diff, position) => (
        <>
          {diff.reason && diff.reason !== reason && diff.reason !== diffs[position - 1]?.reason && <p>{diff.reason}</p>}
          <EditDiff before={diff.before} after={diff.after} />
        </>
      ))}
      {!diffs.length && !deleted && <p class="faint">The transcript does not show this edit’s text.</p>}
      <div class="row faint small">
        <span class="grow ellipsis">Session: {title}</span>
        {lines > 0 && (
          <Button kind="link" onClick={() => openFile(file, firstLine)}>
            {counted(lines, 'line')} still in the file
          </Button>
        )}
      </div>
    </article>
  );
}
