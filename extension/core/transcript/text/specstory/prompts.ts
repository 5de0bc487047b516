import { withoutBlocks } from '../../injected.js';
import type { Chat } from '../chats.js';
import { isHostCommand } from '../claude-code/host-commands.js';
import { elementText } from '../elements.js';

const INJECTED_TAGS = [
  ...['system-reminder', 'local-command-caveat', 'local-command-stdout', 'local-command-stderr', 'task-notification'],
  ...['bash-input', 'bash-stdout', 'bash-stderr', 'ide_opened_file', 'ide_selection', 'ide_diagnostics'],
  ...[
    'environment_context',
    'user_instructions',
    'turn_aborted',
    'subagent_notification',
    'user_shell_command',
    'skill',
  ],
];
const INJECTED_OPENING = new RegExp(`<(${INJECTED_TAGS.join('|')})>`, 'g');
const INJECTED =
  /^(?:Caveat: The messages below|\[Image: (?:source|original)|# AGENTS\.md instructions for|Base directory for this skill:|Stop hook feedback:|Warmup$)/;

/** SpecStory copies whatever its provider's log files under the user's role. */
export function addHostPrompt(chat: Chat, text: string, timestamp: string | null): void {
  if (text.startsWith('[Request interrupted by user')) return chat.interrupted();
  if (text.startsWith('This session is being continued from a previous conversation')) return chat.compacted(text);
  if (text.startsWith('<command-')) {
    const typed = `${elementText(text, 'command-name') ?? ''} ${elementText(text, 'command-args') ?? ''}`.trim();
    if (!isHostCommand(typed)) chat.prompt(typed, timestamp);
    return;
  }
  const typed = withoutBlocks(text, INJECTED_OPENING).trim();
  const request = elementText(typed, 'user_query') ?? typed.split(/^## My request for Codex:$/m).at(-1);
  if (!INJECTED.test(typed)) chat.prompt(request ?? '', timestamp);
}
