import { textOf, type Fields } from '../fields.js';
import type { Result } from '../tools/calls.js';

const REFUSED =
  /^(?:The user doesn't want to|\[Request interrupted by user|User rejected|Permission (?:to use|for this)|Claude requested permissions|This (?:Bash )?command (?:requires approval|contains multiple operations)|PreToolUse:)/;
const NEVER_RAN = /^(?:Sibling tool call errored|Cancelled: parallel tool call)/;
const USER_REASON = /the user (?:said|provided the following reason for the rejection):\s*/;

/** A `tool_result` block of Anthropic's message format. */
export function blockResult(block: Fields): Result {
  const whole = textOf(block.content);
  const size = whole.length;
  if (block.is_error !== true) {
    return { status: whole.startsWith('Command running in background') ? 'unknown' : 'ok', output: whole };
  }
  const output = whole.replace(/<\/?tool_use_error>/g, '');
  if (NEVER_RAN.test(output)) return { status: 'rejected', output, size };
  if (!REFUSED.test(output)) return { status: 'failed', output, size };
  // The host's notice is an order to the agent. Only the user's reason is worth keeping.
  if (!output.startsWith('The user')) return { status: 'rejected', output, size };
  const reason = output.split(USER_REASON)[1]?.split('\n\nNote: ')[0];
  return { status: 'rejected', output: reason ? `The user declined: ${reason}` : 'The user declined.', size };
}
