import type { JSX } from 'preact';
import type { RubricItem } from '../../extension/core/rubric/rubric.js';
import type { Warning } from '../../extension/core/rubric/warnings.js';
import { compact } from '../../extension/core/text/display.js';
import { tokenCost } from '../../extension/core/text/tokens.js';
import { Button, Icon, IconButton } from '../components/controls.js';
import { openFile, openSession } from '../components/host.js';
import { Badge } from '../components/surfaces.js';

const ORIGINS = { defaults: 'project default', steering: 'steering', user: 'yours' };

/** Text with its `code` set apart. Nothing else in it has a meaning. */
export function WithCode({ text }: { text: string }): JSX.Element {
  return <>{text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}</>;
}

export function WarningLine({ warning }: { warning: Warning }): JSX.Element {
  return (
    <p class="warning-line small">
      <Icon name="warning" tone="warning" />
      {warning.message}
    </p>
  );
}

export function TurnLink({ session, from, to = from }: { session: string; from: number; to?: number }): JSX.Element {
  return (
    <Button kind="link" onClick={() => openSession(session, from)}>
      {from === to ? `turn ${from}` : `turns ${from}–${to}`}
    </Button>
  );
}

interface ItemViewProps {
  session: string;
  item: RubricItem;
  /** The size of the largest item, which fills the gauge. */
  largest: number;
  onEdit: () => void;
  onRemove: () => void;
}

export function ItemView({ session, item, largest, onEdit, onRemove }: ItemViewProps): JSX.Element {
  const { section, text, note, outcome, pointer, anchors, tokens, turns, origin } = item;
  const size = tokens ? `~${compact(tokens)} tokens` : turns ? 'size not logged' : `${tokenCost(text)} tokens`;
  return (
    <div class="item-view" onDblClick={onEdit}>
      <Icon name="gripper" />
      <div class="grow item-body">
        <p>
          <WithCode text={text} />
          {note && <span class="faint"> ({note})</span>}
        </p>
        {section === 'compress' && outcome && (
          <p class="faint">
            <WithCode text={outcome} />
          </p>
        )}
        {(section === 'keep' || section === 'uncertain') && anchors.length > 0 && (
          <p class="row anchors">
            {anchors.map((anchor) => (
              <code key={anchor}>{anchor}</code>
            ))}
          </p>
        )}
        <p class="row faint small">
          {tokens > 0 && <span class="gauge" style={{ '--filled': `${(100 * tokens) / largest}%` }} />}
          <span>{size}</span>
          {turns && <TurnLink session={session} from={turns[0]} to={turns[1]} />}
          {section === 'compress' && pointer && (
            <Button kind="link" icon="arrow-right" onClick={() => openFile(pointer)}>
              {pointer}
            </Button>
          )}
          {origin !== 'draft' && <Badge>{ORIGINS[origin]}</Badge>}
        </p>
      </div>
      <IconButton icon="edit" label="Edit" onClick={onEdit} />
      <IconButton icon="close" label="Remove" onClick={onRemove} />
    </div>
  );
}
