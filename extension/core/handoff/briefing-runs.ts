// Puts back together what the miner cut apart: the sentences of one paragraph, and the items of one list.
import type { Place } from '../mining/item.js';

export interface Fragment {
  text: string;
  citation: string;
  place?: Place;
  /** Goes before the line, such as "(mid-work)". */
  mark?: string;
}

/** Characters. A longer line is hard to take in. */
const LONGEST_RUN = 560;
const LABEL = /^(.{3,70}?)(?:: |：)/;

/** What a passage opens with: its heading, its lead-in, and the name of its list item. */
const labelsOf = (text: string): string[] =>
  text
    .split(/: |：| [—–-] /, 4)
    .slice(0, -1)
    .map((label) => label.trim());

function withoutLabels(next: string, shown: string[]): string {
  const [whole, label] = LABEL.exec(next) ?? [];
  return whole && label && shown.includes(label) ? withoutLabels(next.slice(whole.length).trimStart(), shown) : next;
}

export const follows = (before: Fragment, { place, citation }: Fragment): boolean =>
  before.citation === citation && before.place?.nth === (place?.nth ?? NaN) - 1;

/** What `next` adds to the run that ends with `before`, or null if it starts a line of its own. */
function continuation(run: string, before: Fragment, next: Fragment): string | null {
  if (!before.place || !next.place || before.citation !== next.citation) return null;
  const rest = withoutLabels(next.text, labelsOf(before.text));
  const together = before.place.block === next.place.block || rest !== next.text;
  if (!together || run.length + rest.length > LONGEST_RUN) return null;
  const glue = /[.!?。！？;…]$/.test(run) ? ' ' : '; ';
  return (follows(before, next) || run.endsWith('…') ? glue : ' … ') + rest;
}

/** One for each line. Fragments come in the order in which they were said. */
export function runsOf(fragments: Fragment[]): Fragment[] {
  const runs: Fragment[] = [];
  fragments.forEach((fragment, at) => {
    const { text, citation, mark, place } = fragment;
    const [before, next, run] = [fragments[at - 1], fragments[at + 1], runs.at(-1)];
    // Half a list must not pass for the whole.
    const cut = place?.listGoesOn && !(next && follows(fragment, next)) && !text.endsWith('…') ? ' …' : '';
    const more = before && run ? continuation(run.text, before, fragment) : null;
    if (run && more !== null) run.text += more + cut;
    else runs.push({ text: `${mark ? `${mark} ` : ''}${text}${cut}`, citation });
  });
  return runs;
}
