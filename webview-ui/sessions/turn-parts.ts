import type { Command, Edit, ToolError, Turn } from '../../extension/core/transcript/session.js';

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
