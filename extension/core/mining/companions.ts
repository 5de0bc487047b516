// Words of other turns that are quoted with an item.
import type { MinedItem } from './item.js';

export type Companions = Pick<MinedItem, 'about' | 'response' | 'reaction'>;

export const REPLY_MARK = 'Agent: ';

/** Its speaker's own words. */
export const bare = (text: string): string => text.replace(/^(?:Agent: |\(pasted\) )|…$/g, '');

/** What a person has taken out must not come back beside another item. */
export function withoutWordsOf<Item extends MinedItem>(removed: MinedItem[], item: Item): Item {
  const near = removed.filter(({ session }) => session === item.session);
  const stays = (text: string | undefined): boolean =>
    Boolean(text && !near.some((gone) => gone.text.includes(bare(text)) || text.includes(gone.text)));
  if (!near.length) return item;
  const { about, response, reaction } = item;
  return {
    ...item,
    about: stays(about?.text) ? about : undefined,
    response: stays(response) ? response : undefined,
    reaction: stays(reaction) ? reaction : undefined,
  };
}
