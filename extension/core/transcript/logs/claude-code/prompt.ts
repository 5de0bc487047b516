import { withoutBlocks } from '../../injected.js';

const INJECTED =
  /<(system-reminder|ide_[a-z_]{1,30}|local-command-[a-z]{1,10}|bash-(?:input|stdout|stderr)|task-notification|bash-notification|teammate-message|[a-z-]{1,30}-hook)(?:\s[^<>]{0,500})?>/g;
const MACHINE_TEXT =
  /^(?:Caveat: The messages below were generated|Stop hook feedback:|Unknown (?:slash command|skill): |\[Image: (?:source|original))/;

/** Commands that steer the host and ask nothing of the agent. */
const HOUSEKEEPING = new Set(
  (
    'add-dir agents clear compact config context copy cost doctor effort exit export fast help hooks ide login logout ' +
    'mcp memory model permissions plugin quit release-notes reload-plugins rename resume rewind skills stats status ' +
    'tasks terminal-setup theme todos upgrade usage vim'
  ).split(' '),
);

export function between(text: string, tag: string): string {
  const start = text.indexOf(`<${tag}>`);
  const end = text.lastIndexOf(`</${tag}>`);
  return start < 0 || end < start ? '' : text.slice(start + tag.length + 2, end).trim();
}

/** What the person typed, out of one text block of a user record. */
export function typedText(block: string): string {
  const text = withoutBlocks(block, INJECTED).trim();
  if (MACHINE_TEXT.test(text)) return '';
  if (!text.startsWith('<command-')) return /^\/compact(?:\s|$)/.test(text) ? '' : text;
  const name = between(text, 'command-name').replace(/^\//, '');
  return !name || HOUSEKEEPING.has(name) ? '' : `/${name} ${between(text, 'command-args')}`.trim();
}
