import { type Change, searchReplaceBlocks } from '../changes.js';
import { withoutElements } from '../elements.js';
import { closedFences } from '../fences.js';

export interface Reply {
  prose: string;
  opening: string;
  /** What the model proposed, by path. aider says afterwards which of it was applied. */
  changes: Map<string, Change[]>;
}

export function splitReply(reply: string): Reply {
  const thinking = /<(thinking-content-[\da-f]{1,64})>/.exec(reply)?.[1];
  const text = thinking ? withoutElements(reply, thinking) : reply;
  const changes = new Map<string, Change[]>();
  const propose = (path: string, change: Change): void => {
    if (!changes.get(path)?.push(change)) changes.set(path, [change]);
  };
  let prose = '';
  let read = 0;
  let path = '';
  for (const block of searchReplaceBlocks(text)) {
    const lines = text.slice(read, block.start).trimEnd().split('\n');
    // The path stands above the block's fence, or inside it; a block without one continues the last file.
    for (let line = lines.at(-1); line !== undefined; line = lines.at(-1)) {
      const named = pathOn(line);
      if (!named && !/^(?:```\w*)? *$/.test(line)) break;
      path = named ?? path;
      lines.pop();
    }
    prose += `${lines.join('\n')}\n`;
    propose(path, block);
    read = block.end + (/^\n```+ *(?=\n|$)/.exec(text.slice(block.end, block.end + 20))?.[0].length ?? 0);
  }
  if (read === 0)
    for (const fence of closedFences(text)) {
      const named = pathOn(
        text
          .slice(Math.max(0, fence.start - 400), fence.start)
          .trimEnd()
          .split('\n')
          .at(-1) ?? '',
      );
      if (named) propose(named, { written: fence.body });
    }
  return { prose: (prose + text.slice(read)).replace(/\n{3,}/g, '\n\n'), opening: openingOf(text), changes };
}

/** Enough of a text's start to know it again, however its lines were broken. */
export function openingOf(text: string): string {
  return text.trimStart().slice(0, 400).replace(/\s/g, '').slice(0, 120);
}

function pathOn(line: string): string | undefined {
  return /^(?:#{1,4} )?[*`]{0,3}([^\s*`]{0,300}[^\s*`.]\.\w{1,10})[*`:]{0,3} *$/.exec(line)?.[1]?.replaceAll('\\', '/');
}
