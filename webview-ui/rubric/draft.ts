import { useRef, useState } from 'preact/hooks';
import type { Rubric } from '../../extension/core/rubric/rubric.js';
import type { PageRefusal } from '../../extension/editor/pages/messages.js';
import type { Opened } from '../../extension/editor/rubric/messages.js';
import { useAction } from '../components/hooks.js';

const TYPING_PAUSE_MS = 300;

export interface Draft {
  rubric: Rubric;
  missingPointers: string[];
  /** Why it could not be saved. */
  refusal?: PageRefusal;
  /** Changes in a row with the same `field` are typing, and undo as one. */
  change: (rubric: Rubric, field?: string) => void;
  undo?: () => void;
  redo?: () => void;
}

interface History {
  past: Rubric[];
  rubric: Rubric;
  future: Rubric[];
  field?: string;
}

/** A rubric with its undo history. Every change is saved, so that closing the page loses nothing. */
export function useDraft({ session, rubric: initial, missingPointers: missing }: Opened): Draft {
  const [history, setHistory] = useState<History>({ past: [], rubric: initial, future: [] });
  const [missingPointers, setMissingPointers] = useState(missing);
  const { run, refusal } = useAction();
  const timer = useRef(0);

  function go(next: History): void {
    setHistory(next);
    clearTimeout(timer.current);
    const save = (): void =>
      void run('rubricSave', { session, rubric: next.rubric }).then(
        (saved) => saved && setMissingPointers(saved.missingPointers),
      );
    if (next.field) timer.current = window.setTimeout(save, TYPING_PAUSE_MS);
    else save();
  }

  const { past, rubric, future } = history;
  const [earlier, later] = [past.at(-1), future.at(-1)];
  return {
    rubric,
    missingPointers,
    refusal,
    change(next, field) {
      const goesOn = next === rubric || (field !== undefined && field === history.field);
      go({ past: goesOn ? past : [...past, rubric], rubric: next, future: next === rubric ? future : [], field });
    },
    undo: earlier && (() => go({ past: past.slice(0, -1), rubric: earlier, future: [...future, rubric] })),
    redo: later && (() => go({ past: [...past, rubric], rubric: later, future: future.slice(0, -1) })),
  };
}
