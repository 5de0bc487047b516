import { typedText as typedInClaudeCode } from '../../logs/claude-code/prompt.js';
import { typedText as typedInCodex } from '../../logs/codex/prompt.js';
import type { Chat } from '../chats.js';
import { elementText } from '../elements.js';

/** SpecStory copies whatever its provider's log files under the user's role. */
export function addHostPrompt(chat: Chat, text: string, timestamp: string | null): void {
  if (text.startsWith('[Request interrupted by user')) return chat.interrupted();
  if (text.startsWith('This session is being continued from a previous conversation')) return chat.compacted(text);
  const typed = typedInCodex(typedInClaudeCode(text));
  if (typed !== 'Warmup') chat.prompt(elementText(typed, 'user_query') ?? typed, timestamp);
}
