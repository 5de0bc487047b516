import { branchTo } from './branch.js';
import type { Chat } from './chat.js';
import { fields, firstString, isFields, number, string, textOf, time, type Fields } from './fields.js';
import { conversationFormat } from './log-format.js';

const PROSE = new Set(['text', 'multimodal_text']);
const ENTITY = /\ue200entity\ue202\["[^"\n]{0,60}", ?"([^"\n]{1,200})"[^\ue200\ue201]{0,400}\ue201/g;
const CITATION = /\ue200[^\ue200\ue201]{0,2000}\ue201|【[^【】†]{1,40}†[^【】]{0,300}】|[\ue200-\ue206]/g;

export const chatgptExport = conversationFormat(
  'chatgpt-export',
  (record) => isFields(record.mapping) && ('current_node' in record || 'create_time' in record || 'title' in record),
  (conversation, chat) => {
    const { session } = chat;
    session.hostId = firstString(conversation.conversation_id, conversation.id);
    session.title = firstString(conversation.title);
    session.model = firstString(conversation.default_model_slug);
    const nodes = new Map(Object.entries(fields(conversation.mapping)).map(([id, node]) => [id, fields(node)]));
    const leaf = nodes.get(string(conversation.current_node)) ?? newest([...nodes.values()]);
    for (const node of branchTo(leaf, ({ parent }) => nodes.get(string(parent))))
      readMessage(fields(node.message), chat);
  },
);

function newest(nodes: Fields[]): Fields | undefined {
  const created = (node: Fields): number => number(fields(node.message).create_time) ?? 0;
  return nodes.toSorted((a, b) => created(a) - created(b)).at(-1);
}

function readMessage(message: Fields, chat: Chat): void {
  const [author, content, metadata] = [fields(message.author), fields(message.content), fields(message.metadata)];
  if (metadata.is_visually_hidden_from_conversation === true) return;
  const timestamp = time(message.create_time);
  const text = textOf(content.parts) || (firstString(content.text, content.result) ?? '');
  const isProse = PROSE.has(string(content.content_type));
  if (author.role === 'user' && isProse) chat.prompt(text, timestamp);
  else if (author.role === 'tool') {
    const call = chat.calls.start('', firstString(author.name) ?? 'tool', {}, timestamp);
    chat.calls.answer(call, { status: content.content_type === 'system_error' ? 'failed' : 'ok', output: text });
  } else if (author.role === 'assistant' && (message.recipient ?? 'all') === 'all') {
    if (isProse || content.content_type === 'code')
      chat.say(text.replace(ENTITY, '$1').replace(CITATION, ''), timestamp);
    chat.session.model = firstString(metadata.model_slug, chat.session.model);
  }
}
