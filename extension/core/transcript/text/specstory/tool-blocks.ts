export interface ToolBlock {
  start: number;
  end: number;
  type: string;
  name: string;
}

const TAG = /^<tool-use data-tool-type="(\w{0,30})" data-tool-name="([^"\n]{0,200})">|^(?:<\/details>)?<\/tool-use>/gm;

/**
 * The outermost tool blocks. A tool's output can quote SpecStory's own tags, whole or cut short, so tags are paired
 * by nesting, and an opening that lost its end to a quoted one ends where that one does.
 */
export function toolBlocks(text: string): ToolBlock[] {
  const blocks: ToolBlock[] = [];
  const open: ToolBlock[] = [];
  for (const tag of text.matchAll(TAG)) {
    const [whole, type, name = ''] = tag;
    if (type === undefined) {
      const block = open.pop();
      if (block) block.end = tag.index + whole.length;
    } else {
      const block = { start: tag.index, end: Infinity, type, name };
      blocks.push(block);
      open.push(block);
    }
  }
  let nextEnd = text.length;
  for (const block of blocks.toReversed()) nextEnd = block.end = block.end === Infinity ? nextEnd : block.end;
  let read = 0;
  return blocks.filter((block) => block.start >= read && (read = block.end));
}
