// A checkpoint holds a copy of each note that it folded in.
import { cutMiddle } from '../text/tokens.js';
import { strike, unstrike } from './entries.js';
import { headline, ofKind, type Checkpoint, type StatedRecord } from './record.js';

/** With these, folded notes cannot make a checkpoint too large to save. The notes' own files keep all of the text. */
export const MOST_FOLDED = 100;
const LONGEST_FOLDED = 300;

export const foldedText = (note: StatedRecord): string => cutMiddle(headline(note), LONGEST_FOLDED);

/** The checkpoints whose copy of a note is out of date now that it was changed, each with its new notes. */
export function refolded(records: StatedRecord[], before: StatedRecord, after: StatedRecord): [Checkpoint, string[]][] {
  return ofKind(records, 'checkpoint').flatMap((checkpoint) => {
    if (!checkpoint.folded?.includes(before.id)) return [];
    const at = checkpoint.notes.findIndex((text) => unstrike(text) === foldedText(before));
    const copy = after.retired ? strike(foldedText(after)) : foldedText(after);
    return at < 0 || checkpoint.notes[at] === copy ? [] : [[checkpoint, checkpoint.notes.with(at, copy)]];
  });
}
