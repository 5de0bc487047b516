import type { Command, Edit, ToolError, Turn } from '../../extension/core/transcript/session.js';
import { wordsIn } from './reveal.js';

export type Action = Edit | Command | ToolError;

export interface Part {
  text: string;
  /** What the agent did after saying it. */
  actions: Action[];
}

/** A turn's prose and actions, in the order in which they happened. */
export function partsOf({ text, edits, commands, errors }: Turn): Part[] {
  const parts: Part[] = [];
  let said = 0;
  for (const action of [...edits, ...commands, ...errors].sort((a, b) => a.step - b.step)) {
    const before = text.slice(said, action.at).trim();
    said = Math.max(said, action.at);
    const previous = parts.at(-1);
    if (previous && !before) previous.actions.push(action);
    else parts.push({ text: before, actions: [action] });
  }
  const rest = text.slice(said).trim();
  return rest ? [...parts, { text: rest, actions: [] }] : parts;
}

function foldedText(action: Action): string {
  if ('command' in action) return `${action.command}\n${action.output ?? ''}`;
  return 'tool' in action ? action.message : (action.written ?? '');
}

/** The one action to unfold for a search: it holds more of the words than the prose or any before it does. */
export function actionFound({ text, edits, commands, errors }: Turn, sought: RegExp | null): Action | undefined {
  let [found, most]: [Action | undefined, number] = [undefined, wordsIn(text, sought)];
  const failed = commands.filter(({ status }) => status === 'failed');
  for (const action of [...failed, ...errors, ...edits, ...commands]) {
    const words = wordsIn(foldedText(action), sought);
    if (words > most) [found, most] = [action, words];
  }
  return found;
}
