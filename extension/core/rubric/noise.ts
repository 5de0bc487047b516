// What fills a session's context and will not be needed again, by name.
import type { Exchange } from '../mining/chat.js';
import { fileName } from '../mining/prose/plain.js';
import { doesWork, essence, onlyLooks } from '../mining/rules/shell.js';
import { counted } from '../text/display.js';
import { tokenCost } from '../text/tokens.js';
import type { Command, Turn } from '../transcript/session.js';
import { turnsOf } from './in-context.js';
import type { RubricItem } from './rubric.js';
import { newItem } from './sections.js';

const CHARACTERS_PER_TOKEN = 4;
/** Less than this is not worth a line, unless it happened often. */
const LEAST_TOKENS = 400;
const OFTEN = 4;
const MOST_NOISE = 6;
const MOST_NAMES = 4;

const SHELL_TOOL = /bash|shell|exec|command|terminal|stdin/i;
const RUNNER =
  /^(?:npm|pnpm|yarn|bun|npx|go|cargo|git|gh|make|mise|just|uv|poetry|docker|kubectl|dotnet|mvn|gradlew?|python3?|flutter|deno)$/;

type Sort = keyof typeof WORDING;
const WORDING = {
  read: { lead: 'File contents as they were read', note: 'the files can be read again' },
  search: { lead: 'Searches and listings', note: '' },
  web: { lead: 'Text of web pages and web searches', note: 'except what was concluded from it' },
  agent: { lead: 'Subagents’ reports', note: 'except their verdicts' },
  git: { lead: 'Output of', note: 'except hashes and addresses' },
  run: { lead: 'Output of', note: 'except how it last ended' },
  tool: { lead: 'Raw results of', note: 'except what was concluded from them' },
  pasted: { lead: 'Logs that the user pasted earlier', note: 'except each one’s error line' },
  failed: { lead: 'Failed tool calls that the agent got past', note: '' },
};
const TOOL_SORTS: [RegExp, Sort | null][] = [
  [/edit|write|patch|replace|create_?file|todo|plan|question|baton|code_action/i, null],
  [/web|fetch|url/i, 'web'],
  [/^task$|agent/i, 'agent'],
  [/^(?!mcp).*(?:grep|glob|search|find|list|^ls$)/i, 'search'],
  [/^(?!mcp).*(?:read|view)/i, 'read'],
];

interface Heap {
  sort: Sort;
  tokens: number;
  turns: [number, number];
  names: Map<string, number>;
}

/** A command's program, with the words that say what it does: `go test`, `npm run build`. */
function commandName({ command }: Command): string {
  const line = essence(command).replace(/^(?:(?:\w+=\S*|sudo|time|env|timeout \d+|&) +)+/, '');
  const [program = '', ...rest] = line.split(/\s+/);
  const name = fileName(program.replace(/["']/g, ''));
  const [first = '', second = ''] = rest.filter((word) => word !== '-m');
  if (/^(?:bash|sh|node|python3?)$/.test(name) && /^[\w./-]+\.\w+$/.test(first))
    return `${name} ${fileName(first).slice(0, 60)}`;
  const isWord = (word: string): boolean => /^[a-z][\w:-]{0,24}$/.test(word);
  const verbs =
    RUNNER.test(name) && isWord(first)
      ? [first, ...(/^(?:run|exec|pr|compose)$/.test(first) && isWord(second) ? [second] : [])]
      : [];
  return /^[a-z][\w.-]{0,40}$/i.test(name) && !/^(?:for|if|while|set|export|cd|pwd|echo|sleep)$/.test(name)
    ? [name, ...verbs].join(' ')
    : '';
}

function heapsOf(exchanges: Exchange[]): Heap[] {
  const heaps = new Map<string, Heap>();
  const add = (sort: Sort, { index }: Turn, tokens: number, name = ''): void => {
    const key = sort === 'run' ? `run ${name}` : sort;
    const heap = heaps.get(key) ?? { sort, tokens: 0, turns: [index, index], names: new Map<string, number>() };
    heap.tokens += tokens;
    heap.turns[1] = index;
    if (name) heap.names.set(name, (heap.names.get(name) ?? 0) + 1);
    heaps.set(key, heap);
  };
  for (const turn of exchanges.flatMap(turnsOf)) {
    let shellOutput = 0;
    for (const [tool, size] of Object.entries(turn.toolOutput ?? {})) {
      const [, sort = 'tool'] = TOOL_SORTS.find(([pattern]) => pattern.test(tool)) ?? [];
      if (SHELL_TOOL.test(tool)) shellOutput += size;
      else if (sort) add(sort, turn, size / CHARACTERS_PER_TOKEN, sort === 'tool' ? `\`${tool.slice(0, 60)}\`` : '');
    }
    for (const path of turn.viewed) if (/\.\w+$/.test(path)) add('read', turn, 0, `\`${fileName(path).slice(0, 60)}\``);
    // Only excerpts of what commands printed are stored, so the turn's total is shared out by their lengths.
    const excerpts = turn.commands.reduce((all, { output = '' }) => all + output.length, 0);
    for (const command of turn.commands) {
      const name = commandName(command);
      const size = (command.output?.length ?? 0) * Math.max(1, shellOutput / (excerpts || 1));
      const sort = /^(?:git|gh)\b/.test(name) ? 'git' : onlyLooks(name) ? 'search' : 'run';
      if (name && (size || sort !== 'run' || doesWork(name)))
        add(sort, turn, size / CHARACTERS_PER_TOKEN, `\`${name}\``);
    }
    if (turn !== exchanges.at(-1)?.answer)
      for (const { tool, message } of turn.errors)
        add('failed', turn, tokenCost(message), tool && `\`${tool.slice(0, 60)}\``);
  }
  for (const { prompt, pasted } of exchanges.slice(0, -1)) {
    if (prompt && pasted.some(({ origin }) => origin === 'machine'))
      add('pasted', prompt, prompt.text.length / CHARACTERS_PER_TOKEN);
  }
  return [...heaps.values()];
}

const timesOf = ({ names }: Heap): number => [...names.values()].reduce((a, b) => a + b, 0);

function describe(heap: Heap): string {
  const { lead } = WORDING[heap.sort];
  const names = [...heap.names].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '';
  const list = names.slice(0, MOST_NAMES).join(', ') + more;
  if (heap.sort === 'run')
    return timesOf(heap) > 1 ? `${lead} ${counted(timesOf(heap), 'run')} of ${list}` : `${lead} ${list}`;
  return list ? `${lead}${lead.endsWith(' of') ? '' : ':'} ${list}` : lead;
}

/** The largest first. */
export function noiseItems(exchanges: Exchange[]): RubricItem[] {
  const hasSizes = exchanges.some(({ answer }) => answer?.toolOutput);
  return heapsOf(exchanges)
    .filter(
      (heap) =>
        heap.tokens >= LEAST_TOKENS || (timesOf(heap) >= OFTEN && (!hasSizes || heap.tokens >= LEAST_TOKENS / 4)),
    )
    .sort((a, b) => b.tokens - a.tokens || timesOf(b) - timesOf(a))
    .slice(0, MOST_NOISE)
    .map((heap) => {
      const { sort, tokens, turns } = heap;
      return newItem('drop', describe(heap), {
        kind: 'noise',
        note: WORDING[sort].note,
        tokens: Math.round(tokens),
        turns,
      });
    });
}
