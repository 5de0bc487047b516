import { withoutBatonText } from '../../injected.js';
import type { TextReader } from '../../reader.js';
import { type Chat, Chats } from '../chats.js';
import { firstUnfenced } from '../fences.js';
import { sectionsAt } from '../sections.js';
import { isoTime } from '../time.js';
import { blocksOf, CONFIRMATION } from './blocks.js';
import { openingOf, type Reply, splitReply } from './reply.js';

const START = /^# aider chat started at (\d{4}-\d\d-\d\d \d\d:\d\d:\d\d) *$/gm;
const FAILURE = /^(?:The LLM did not conform|litellm\.\w+Error|Unable to |Failed to apply edit|# \d+ SEARCH\/REPLACE)/;

export const aiderHistory: TextReader = {
  detect(head) {
    const start = firstUnfenced(head, START);
    const output = firstUnfenced(head, /^> (?:Tokens: [\d.,]+k? sent|Applied edit to \S)/gm);
    const prompt = firstUnfenced(head, /^#### /gm);
    return start?.index ?? (output && prompt ? prompt.index : -1);
  },

  read(text) {
    const chats = new Chats('aider');
    const starts = [...text.matchAll(START)];
    const opening = text.slice(0, starts[0]?.index);
    if (/^#### /m.test(opening)) readSession(chats.start(), opening);
    for (const { mark, body } of sectionsAt(text, starts)) {
      const chat = chats.start();
      readSession(chat, body);
      for (const turn of chat.session.turns) turn.timestamp = isoTime(mark[1]);
    }
    return chats.reading();
  },
};

function readSession(chat: Chat, session: string): void {
  let changes: Reply['changes'] = new Map();
  let echo: string | null = null;
  let lastReply = '';
  for (const { speaker, lines } of blocksOf(session)) {
    const text = lines.join('\n').trim();
    if (speaker === 'aider') addOutput(chat, lines, changes);
    else if (speaker === 'model') {
      const reply = splitReply(text);
      // Before the first prompt, unmarked text is the rest of a start-up message.
      if (chat.session.turns.length > 0) chat.say(reply.prose);
      changes = reply.changes;
      lastReply = reply.opening;
      echo = null;
    } else if (echo !== null && (text.startsWith(echo) || text.startsWith('# Question:'))) {
      const last = chat.session.turns.at(-1);
      // Prettier cuts the first copy after one line; the second is whole.
      if (last?.role === 'user' && last.text === echo && text.startsWith(echo)) last.text = withoutBatonText(text);
      echo = null;
    } else if (lastReply && openingOf(text) === lastReply) {
      // In architect mode the reply is logged again, as the prompt of the model that edits.
      lastReply = '';
    } else echo = addInput(chat, text);
  }
}

/** Returns the words that aider will log a second time, as it does for a prompt given to a mode command. */
function addInput(chat: Chat, text: string): string | null {
  const [, command, rest = ''] = /^(?:\/([a-z-]+)(?:\s|$)|!)([^]*)/.exec(text) ?? [];
  const argument = rest.trim();
  if (/^(?:ask|code|architect|context|help)$/.test(command ?? '')) {
    chat.prompt(argument);
    return argument || null;
  }
  if (text.startsWith('!') || command === 'run' || command === 'test') chat.ran(argument);
  else if (command === 'git') chat.ran(`git ${argument}`);
  else if (!command && text !== '<blank>' && !CONFIRMATION.test(text)) chat.prompt(text);
  return null;
}

function addOutput(chat: Chat, lines: string[], changes: Reply['changes']): void {
  const { session } = chat;
  for (const [n, line] of lines.entries()) {
    const [, label, value = ''] =
      /^(Applied edit to|Running|Git working dir:|Main model:|Models?:|Tokens:) (.+)/.exec(line) ?? [];
    const turn = session.turns.at(-1);
    if (label === 'Applied edit to') chat.edited(value, changes.get(value.replaceAll('\\', '/')));
    else if (label === 'Running') {
      if (turn?.commands.at(-1)?.command !== value) chat.ran(value);
    } else if (label === 'Git working dir:') session.cwd = value;
    else if (label === 'Tokens:') session.contextTokens = tokensSent(value) ?? session.contextTokens;
    else if (label) session.model = value.split(' ', 1)[0] ?? null;
    else if (/^Run shell command\? .*: [nsd]$/.test(line)) chat.ran(lines[n - 1] ?? '', 'rejected');
    else if (turn && line.startsWith('^C KeyboardInterrupt')) chat.interrupted();
    else if (turn && FAILURE.test(line) && turn.errors.at(-1)?.message.slice(0, 60) !== line.slice(0, 60))
      chat.error('aider', line);
  }
}

function tokensSent(report: string): number | undefined {
  const [, count, thousands] = /^(\d[\d,]{0,9}(?:\.\d)?)(k?) sent/.exec(report) ?? [];
  return count ? Math.round(Number(count.replaceAll(',', '')) * (thousands ? 1000 : 1)) : undefined;
}
