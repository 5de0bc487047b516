import { branchTo } from './branch.js';
import type { Chat } from './chat.js';
import { blockResult } from './claude-code/result.js';
import { firstString, objects, string, textOf, time, type Fields } from './fields.js';
import { conversationFormat } from './log-format.js';
import type { Call } from './tools/calls.js';

export const claudeAiExport = conversationFormat(
  'claude-ai-export',
  (record) => Array.isArray(record.chat_messages),
  (conversation, chat) => {
    chat.session.hostId = firstString(conversation.uuid);
    chat.session.title = firstString(conversation.name);
    chat.session.model = firstString(conversation.model);
    for (const message of currentMessages(conversation)) {
      const timestamp = time(message.created_at);
      const blocks = objects(message.content);
      const prose = textOf(blocks.filter(({ type }) => type === 'text'));
      // `text` repeats the blocks, thinking included. An attachment's text is a document, not the user's words.
      if (message.sender === 'human') chat.prompt(prose || string(message.text), timestamp);
      else if (prose || blocks.some(({ type }) => type !== 'text')) readReply(blocks, timestamp, chat);
      else chat.say(string(message.text), timestamp);
    }
  },
);

function currentMessages(conversation: Fields): Fields[] {
  const messages = objects(conversation.chat_messages);
  const byId = new Map(messages.map((message) => [message.uuid, message]));
  const parentOf = ({ parent_message_uuid: id }: Fields): Fields | undefined => (id ? byId.get(id) : undefined);
  if (!messages.some(parentOf)) return messages;
  return branchTo(byId.get(conversation.current_leaf_message_uuid ?? '') ?? messages.at(-1), parentOf);
}

/** The tools here work in a sandbox, not on the project, so they yield no edits or commands. */
function readReply(blocks: Fields[], timestamp: string | null, chat: Chat): void {
  let call: Call | undefined;
  for (const block of blocks) {
    if (block.type === 'text') chat.say(string(block.text), timestamp);
    else if (block.type === 'tool_use') call = chat.calls.start('', string(block.name), {}, timestamp);
    else if (block.type === 'tool_result') chat.calls.answer(call, blockResult(block));
  }
}
