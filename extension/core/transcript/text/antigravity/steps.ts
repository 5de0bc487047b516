import { closedFences, spanFinder } from '../fences.js';
import { linkedPaths, pathOfUri } from '../links.js';

export type Step =
  | { kind: 'prose'; text: string }
  | { kind: 'command'; command: string; rejected: boolean }
  | { kind: 'edit'; path?: string }
  | { kind: 'view' | 'list'; path: string }
  | { kind: 'other' | 'unknown' };

const COMMAND_OPENINGS = ['User accepted the command', 'User rejected the command', 'Ran command:'];
const OPENINGS = [
  ...COMMAND_OPENINGS,
  ...['Edited relevant file', 'File edit', 'Proposed code', 'Command execution', 'Checked command status'],
  ...['Grep searched codebase', 'Searched filesystem', 'Semantic searched codebase', 'Searched web for'],
  ...['Listed directory', 'Listed resources from', 'Viewed code item', 'Viewed content chunk', 'Running MCP tool'],
  ...['Read URL content from', 'Read resource from', 'Read terminal output', 'Generated image', 'Updated todo list'],
  ...['Found code context', 'Planned for action', 'Ran preview', 'Asked user a question', 'Invoked skill:'],
  ...['Viewed [', 'Analyzed [', 'Edited ['],
];

/** A line in italics. Prettier writes `_` for `*`, and escapes a star that opens no emphasis. */
const ITALIC_LINE = /^\\?[*_]([A-Z].*)/gm;
const MAX_COMMAND_LENGTH = 100_000;

/** Splits a section into its prose and the agent's actions, in order. `last` marks the end of the file. */
export function stepsOf(body: string, last: boolean): Step[] {
  const steps: Step[] = [];
  let inFence: ReturnType<typeof spanFinder> | undefined;
  const commandEndAfter = commandEndFinder(body);
  let read = 0;
  for (const line of body.matchAll(ITALIC_LINE)) {
    if (line.index < read) continue;
    const [whole, words = ''] = line;
    const before = body.slice(read, line.index);
    const followsAction = steps.length > 0 && !before.trim();
    if (!followsAction && (inFence ??= spanFinder(closedFences(body)))(line.index)) continue;
    let end = line.index + whole.length;
    let step: Step;
    const opening = OPENINGS.find((phrase) => words.startsWith(phrase));
    if (opening && COMMAND_OPENINGS.includes(opening)) {
      const start = end - words.length + opening.length;
      const close = commandEndAfter(start);
      const closed = close !== null && close.index - start < MAX_COMMAND_LENGTH;
      end = closed ? close.index + close[0].length : last ? body.length : end;
      const command = body.slice(start, closed ? close.index : end).replace(/^ ?\\?`/, '');
      step = { kind: 'command', command: command.trim(), rejected: opening.includes('rejected') };
    } else if (opening) step = actionOf(opening, words);
    else if (last && end >= body.trimEnd().length && OPENINGS.some((phrase) => phrase.startsWith(words)))
      step = { kind: 'other' };
    else if (followsAction && /[*_]$/.test(words)) step = { kind: 'unknown' };
    else continue;
    if (before.trim()) steps.push({ kind: 'prose', text: before });
    steps.push(step);
    read = end;
  }
  if (body.slice(read).trim()) steps.push({ kind: 'prose', text: body.slice(read) });
  return steps;
}

/** Commands span lines and hold backticks; one ends at the first line that ends in a backtick and a star. */
function commandEndFinder(body: string): (offset: number) => RegExpExecArray | null {
  const pattern = /\\?`\\?[*_] {0,4}$/gm;
  let found: RegExpExecArray | null | undefined;
  return (offset) => {
    if (found === undefined || (found && found.index < offset)) {
      pattern.lastIndex = offset;
      found = pattern.exec(body);
    }
    return found;
  };
}

function actionOf(opening: string, words: string): Step {
  if (opening === 'Edited relevant file' || opening === 'File edit') return { kind: 'edit' };
  const resource = /^Read resource from (file:\S{1,600})/.exec(words)?.[1];
  const path = resource ? pathOfUri(resource) : linkedPaths(words)[0];
  if (opening === 'Edited [') return { kind: 'edit', path };
  if (!path) return { kind: 'other' };
  return { kind: opening === 'Listed directory' ? 'list' : 'view', path };
}
