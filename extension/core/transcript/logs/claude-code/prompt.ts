import { isHostCommand } from '../../host-commands.js';
import { withoutBlocks } from '../../injected.js';

const INJECTED =
  /<(system-reminder|ide_[a-z_]{1,30}|local-command-[a-z]{1,10}|bash-(?:input|stdout|stderr)|task-notification|bash-notification|(?:teammate|agent|cross-session)-message|user-memory-input|mcp-(?:resource|polling)-update|fork-boilerplate|[a-z-]{1,30}-hook)(?:\s[^<>]{0,500})?>/g;
const MACHINE_TEXT =
  /^(?:Caveat: The messages below were generated|Stop hook feedback:|Unknown (?:slash command|skill): |\[Image: (?:source|original)|Base directory for this skill:|\[Subagent hand-back\]|Another Claude session sent|<(?:channel source=|local-command-|task-notification>))/;

/** The host's wrapper around a paste, whose closing tag repeats the id. */
const PASTE_TAG = /<\/?pasted_content id="[\w-]{1,40}">/g;

export function between(text: string, tag: string): string {
  const start = text.indexOf(`<${tag}>`);
  const end = text.lastIndexOf(`</${tag}>`);
  return start < 0 || end < start ? '' : text.slice(start + tag.length + 2, end).trim();
}

/** What the person typed, out of one text block of a user record. */
export function typedText(block: string): string {
  const text = withoutBlocks(block, INJECTED).replace(PASTE_TAG, '').trim();
  if (MACHINE_TEXT.test(text)) return '';
  if (!text.startsWith('<command-')) return /^\/compact(?:\s|$)/.test(text) ? '' : text;
  const name = between(text, 'command-name').replace(/^\//, '');
  return !name || isHostCommand(`/${name}`) ? '' : `/${name} ${between(text, 'command-args')}`.trim();
}
