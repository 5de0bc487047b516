import { withoutBlocks } from '../../injected.js';

const INJECTED =
  /<(environment_context|user_instructions|INSTRUCTIONS|turn_aborted|subagent_notification|skill|recommended_plugins|user_shell_command|user_action|hook_prompt|goal_context|codex_internal_context|external_\w{1,60}|(?:in-)?app(?:-browser)?-context|(?:skills|plugins)_instructions|collaboration_mode|model_switch|heartbeat)(?:\s[^<>]{0,500})?>/g;
const MACHINE_TEXT =
  /^(?:# AGENTS\.md|Warning: apply_patch was requested|Warning: The maximum number of unified exec|Warning: Your account was flagged|The following is the Codex agent history|<\/?image\b[^<>]*>$)/;
const REQUEST_HEADING = /^## My request(?: for Codex)?:/m;

/** What the person typed, out of one text of a user message. */
export function typedText(message: string): string {
  const text = (message.trimStart().startsWith('<') ? withoutBlocks(message, INJECTED) : message).trim();
  if (MACHINE_TEXT.test(text)) return '';
  // The IDE extension and the app put open files and selections first.
  const heading = text.startsWith('#') ? REQUEST_HEADING.exec(text) : null;
  return heading ? text.slice(heading.index + heading[0].length).trim() : text;
}

export function replyText(message: string): string {
  return withoutBlocks(message, /<(oai-mem-citation)>/g)
    .replace(/<\/?proposed_plan>/g, '')
    .trim();
}
