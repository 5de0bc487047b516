// Words of other turns that are quoted with an item.
import type { MinedItem } from './item.js';

export type Companions = Pick<MinedItem, 'about' | 'response' | 'reaction'>;

export const REPLY_MARK = 'Agent: ';
export const PASTED_MARK = '(pasted) ';

/** Its speaker's own words. */
export const bare = (text: string): string => text.replace(/^(?:Agent: |\(pasted\) )|…$/g, '');

/** Characters. Fewer words than this can recur by chance. */
const OWN_WORDS = 15;

/** A goal can hold a rule, and a dead end a complaint. An item that is no more than those words stays whole. */
function cut(text: string, gone: string[]): string {
  const left = gone
    .filter((words) => words.length >= OWN_WORDS)
    .reduce((rest, words) => rest.replaceAll(words, '…'), text)
    .replace(/“([^“”]+)”/g, (whole, words: string) =>
      words.length >= OWN_WORDS && gone.some((each) => each.includes(bare(words))) ? '“…”' : whole,
    );
  return /[\p{L}\d]/u.test(left) ? left : text;
}

/** What a person has taken out must not come back beside another item, or within it. */
export function withoutWordsOf<Item extends MinedItem>(removed: MinedItem[], item: Item): Item {
  const near = removed.filter(({ session, id }) => session === item.session && id !== item.id);
  if (!near.length) return item;
  const stays = (text: string | undefined): boolean =>
    Boolean(text && !near.some((gone) => gone.text.includes(bare(text)) || text.includes(gone.text)));
  const { text, outcome, about, response, reaction, verdict } = item;
  // Removing a goal or a dead end says nothing against what it quoted.
  const gone = verdict
    ? []
    : near.flatMap((each) => (each.kind === 'dead-end' || each.kind === 'goal' ? [] : each.text));
  return {
    ...item,
    text: cut(text, gone),
    ...(outcome && { outcome: cut(outcome, gone) }),
    about: stays(about?.text) ? about : undefined,
    response: stays(response) ? response : undefined,
    reaction: stays(reaction) ? reaction : undefined,
  };
}
