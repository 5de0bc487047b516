import type { TextReader } from '../../reader.js';
import type { Todo } from '../../session.js';
import { type Chat, Chats } from '../chats.js';
import { closedFences, firstUnfenced, spanFinder } from '../fences.js';
import { sectionsAt } from '../sections.js';
import { inferWorkspace } from '../workspace.js';
import { toolLineOf } from './lines.js';
import { addReply } from './reply.js';

const ASSISTANT = 'GitHub Copilot';
const LABEL = /^(GitHub Copilot|[A-Za-z\d][\w-]{0,38}):(?: |$)/gm;
const BUTTON = /^@agent .{1,200}$/;
const NO_PERSON = new Set([ASSISTANT, 'Starting', 'Completed', 'Note', 'Error', 'Output', 'Example']);

export const copilotCopy: TextReader = {
  detect(head) {
    if (!firstUnfenced(head, /^GitHub Copilot: \S/gm)) return -1;
    const marks = marksOf(head);
    const hasUser = marks.some((mark) => mark[1] !== ASSISTANT);
    // A list of tools in a README has such lines too, but neither a conversation's order nor its tool lines.
    const converses = marks.length > 2 || marks[0]?.[1] === 'User' || !head.slice(0, marks[0]?.index).trim();
    return (hasUser && converses) || /\[\]\(file:|^Ran terminal command: /m.test(head) ? (marks[0]?.index ?? -1) : -1;
  },

  read(text) {
    const chats = new Chats('copilot-copy');
    const chat = chats.start();
    const sections = sectionsAt(text, marksOf(text));
    sections.forEach(({ mark, body }, n) => {
      if (mark[1] === ASSISTANT) return addAssistant(chat, body);
      // A reply that opens with a tool call can lack its label.
      const paragraphs = body.split('\n\n');
      const labelled = sections[n + 1]?.mark[1] === ASSISTANT;
      const firstTool = labelled ? -1 : paragraphs.findIndex((paragraph, at) => at > 0 && opensReply(paragraph));
      const prompt = paragraphs
        .splice(0, firstTool < 0 ? paragraphs.length : firstTool)
        .join('\n\n')
        .trim();
      if (!BUTTON.test(prompt)) chat.prompt(prompt);
      addAssistant(chat, paragraphs.join('\n\n'));
    });
    chat.session.cwd = inferWorkspace(chat.session);
    return chats.reading();
  },
};

function opensReply(paragraph: string): boolean {
  const line = toolLineOf(paragraph.trim());
  // A person can leave an empty fence too.
  return line !== undefined && line.kind !== 'fence';
}

function addAssistant(chat: Chat, body: string): void {
  const todos = new Map<string, Todo['status']>();
  addReply(chat, body, todos);
  // The copy shows only when an item starts, or the last one ends: starting the next one finishes it.
  const items = [...todos].map(([text, status], n): Todo => ({ text, status: n < todos.size - 1 ? 'done' : status }));
  if (items.length > 0) chat.todos(items);
}

/** The labels of both speakers. The user's is `User` or a login: the label that precedes the most replies. */
function marksOf(text: string): RegExpExecArray[] {
  const inCode = spanFinder(closedFences(text).filter((fence) => !fence.body.includes(`\n${ASSISTANT}:`)));
  const labels = [...text.matchAll(LABEL)].filter((label) => !inCode(label.index));
  const firstReply = labels.find((label) => label[1] === ASSISTANT)?.index ?? 0;
  const items = labels.filter(
    ({ 1: name, index }) => name === ASSISTANT || index < firstReply || text[index - 2] === '\n',
  );
  const replies = new Map<string, number>();
  let since = new Set<string>();
  for (const { 1: name = '' } of items) {
    if (!NO_PERSON.has(name)) since.add(name);
    if (name !== ASSISTANT) continue;
    for (const speaker of since) replies.set(speaker, (replies.get(speaker) ?? 0) + 1);
    since = new Set();
  }
  const [user] = [...replies].sort((a, b) => b[1] - a[1] || Number(b[0] === 'User') - Number(a[0] === 'User'))[0] ?? [
    'User',
  ];
  const marks = items.filter(({ 1: name }) => name === ASSISTANT || name === user);
  // Where two copies were joined, a prompt has no blank line above it. Two replies in a row give it away.
  const joints = [...text.matchAll(new RegExp(`(?<=[\\n.!?])(${user}): `, 'g'))].filter(({ index }) => !inCode(index));
  let next = 0;
  return marks.flatMap((mark, n) => {
    while ((joints[next]?.index ?? Infinity) <= mark.index) next++;
    const [joint, following] = [joints[next], marks[n + 1]];
    const isJoint = joint && mark[1] === ASSISTANT && following?.[1] === ASSISTANT && joint.index < following.index;
    return isJoint ? [mark, joint] : [mark];
  });
}
