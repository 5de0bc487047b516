// A line scan rather than a Markdown parser: chats break Markdown's rules, and each block must keep its offset.

export interface Block {
  type: 'paragraph' | 'item' | 'heading' | 'row' | 'code' | 'quote';
  /** Without the block's own marks. Lines are kept. */
  text: string;
  /** Offset in the turn's text. */
  at: number;
  /** A list item's indent. */
  depth: number;
}

const FENCE = /^(`{3,}|~{3,})[^`]*$/;
const ITEM = /^(?:[-*+•]|\d{1,2}[.)])\s+/;
const OPTION = /^([A-E])[.)] /;
const HEADING = /^#{1,6}\s+(.*)|^\*\*([^*]{2,90})\*\*[:：]?$/;
const RULE = /^[-*_=|+:\s\u2500-\u257f]+$/;

/** Heads the first column of a table whose other columns are the things compared. */
const COMPARISON =
  /^\**(?:features?|aspects?|aspectos?|crit[eé]ri\w+|metrics?|caracter[ií]sticas?|特性|维度|对比项)?\**$/i;
const LONGEST_COLUMN_NAME = 40;

const cellsOf = (row: string): string[] =>
  row
    .replace(/^[|│]|[|│]$/g, '')
    .split(/[|│]/)
    .map((cell) => cell.trim());

/** Of a comparison. Without them, nobody could tell which cell is about which thing. */
function columnNames(head: string): string[] {
  const [first = '', ...names] = cellsOf(head);
  const compares = names.length > 1 && COMPARISON.test(first);
  return compares ? ['', ...names.map((name) => (name.length > LONGEST_COLUMN_NAME ? '' : name))] : [];
}

function rowText(row: string, columns: string[]): string {
  return cellsOf(row)
    .flatMap((cell, at) => (RULE.test(`${cell} `) ? [] : columns[at] ? `${columns[at]}: ${cell}` : cell))
    .join(' – ');
}

export function splitBlocks(text: string, offset = 0): Block[] {
  const blocks: Block[] = [];
  let open: Block | null = null;
  let fence: string | null = null;
  let next = offset;
  let lastRow = '';
  let columns: string[] = [];
  for (const raw of text.split('\n')) {
    const at = next;
    next += raw.length + 1;
    const line = raw.trim();
    const start = (type: Block['type'], content: string): Block => {
      const block = { type, text: content, at, depth: raw.length - raw.trimStart().length };
      blocks.push(block);
      return block;
    };
    if (fence && open) {
      if (line.startsWith(fence)) fence = open = null;
      else if (line) open.text += open.text ? `\n${line}` : line;
    } else if (!line || RULE.test(line)) {
      // The row above a table's rule names its columns, and states nothing.
      if (line.includes('|') && blocks.at(-1)?.type === 'row') {
        blocks.pop();
        columns = columnNames(lastRow);
      } else if (!line) columns = [];
      open = null;
    } else if ((fence = FENCE.exec(line)?.[1] ?? null)) open = start('code', '');
    else if (HEADING.test(line)) {
      start('heading', line.replace(HEADING, '$1$2'));
      open = null;
    } else if (line[0] === '|' || line[0] === '│') {
      start('row', rowText((lastRow = line), columns));
      open = null;
    } else if (line[0] === '>') {
      const quoted = line.replace(/^[>\s]+/, '');
      if (open?.type === 'quote') open.text += `\n${quoted}`;
      else open = start('quote', quoted);
    } else if (OPTION.test(line)) open = start('paragraph', line.replace(OPTION, '$1) '));
    else if (ITEM.test(line)) open = start('item', line.replace(ITEM, ''));
    else if (open && open.type !== 'quote') open.text += `\n${line}`;
    else open = start('paragraph', line);
  }
  return blocks;
}
