import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../extension/core/text/display.js';
import { Button } from '../components/controls.js';
import { ActionRow } from './action-row.js';
import type { Action } from './turn-parts.js';

const LONG_RUN = 8;
const FOLDED_RUN = 5;

interface ActionsProps {
  actions: Action[];
  cwd: string | null;
  /** The action that a search led to. */
  found?: Action;
}

/** What an agent did between two remarks. A long run is folded, unless a search led here. */
export function Actions({ actions, cwd, found }: ActionsProps): JSX.Element {
  const [whole, setWhole] = useState(false);
  const foldable = actions.length > LONG_RUN && !actions.some((action) => action === found);
  return (
    <div class="actions">
      {(foldable && !whole ? actions.slice(0, FOLDED_RUN) : actions).map((action) => (
        <ActionRow action={action} cwd={cwd} open={action === found} />
      ))}
      {foldable && (
        <Button kind="link" icon={whole ? 'fold' : 'unfold'} onClick={() => setWhole(!whole)}>
          {whole ? 'Show fewer steps' : `Show ${counted(actions.length - FOLDED_RUN, 'more step')}`}
        </Button>
      )}
    </div>
  );
}
