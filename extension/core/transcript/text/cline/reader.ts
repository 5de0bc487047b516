import type { TextReader } from '../../reader.js';
import { Chats } from '../chats.js';
import { firstUnfenced } from '../fences.js';
import { sectionsAt, withoutClosingRule } from '../sections.js';
import { type Call, splitCalls } from './calls.js';
import { describeSession, splitEnvironment, timeIn } from './environment.js';
import { addOutcome, addSpeech, resultsIn } from './results.js';

/** A block follows a rule, but for the first of a task. */
const MARK =
  /^--- *\n\n\*\*(?<role>User|Assistant):\*\* *$|^\*\*(?:User):\*\* *(?=\n\n<(?:task|user_message)>)|(?<![^])\*\*(?<firstRole>User|Assistant):\*\* *$/gm;
const QUOTE_OPENING = /(?:\] Result:|\[Tool\]|<(?:final_)?(?:file_)?content[^>\n]{0,300}>)\n{1,2}$/;
const SPOKEN = /^<(task|feedback|answer|user_message)>/gm;
const LEAD_IN =
  /(?:(?:feedback|message|instructions|continuation|provided|responded)[^\n]{0,200}[:.]|\] Result:|^\[(?:Tool|Tool Result|[a-z_]{4,40})\])\s{1,4}$/im;

export const clineExport: TextReader = {
  detect(head) {
    const first = firstUnfenced(head, /^\*\*(?:User|Assistant):\*\* *$/gm);
    const proof = /^\*\*User:\*\* *\n\n<(?:task|user_message)>|^<environment_details>/gm;
    return first && firstUnfenced(head, proof) ? first.index : -1;
  },

  read(text) {
    const chats = new Chats('cline-export');
    let pending: Call[] = [];
    let now: string | null = null;
    let quoting = false;
    const settle = (results: string[]): void => {
      pending.forEach((call, n) => addOutcome(chats.current, call, results[n]));
      pending = [];
    };
    for (const { mark, body } of sectionsAt(text, [...text.matchAll(MARK)])) {
      const role = mark.groups?.role ?? mark.groups?.firstRole;
      const { message, environment } = splitEnvironment(withoutClosingRule(body));
      const time = timeIn(environment);
      if (!role && now && QUOTE_OPENING.test(text.slice(Math.max(0, mark.index - 400), mark.index))) quoting = true;
      if (quoting) {
        // An export that a tool read is older than the task that reads it. It ends where the clock catches up.
        quoting = !time || !now || time < now;
      } else if (role === 'Assistant') {
        settle([]);
        const { prose, calls } = splitCalls(withoutClosingRule(body));
        chats.current.agentTurn(now);
        chats.current.say(prose);
        for (const call of calls) addSpeech(chats.current, call);
        if (body.includes('[Response interrupted by user]')) chats.current.interrupted();
        pending = calls;
      } else {
        const results = role ? resultsIn(message, pending.length) : [];
        // The host reverts or skips the calls that it does not answer.
        if (role) pending = pending.filter((call, n) => n < results.length || call.name === 'execute_command');
        settle(results);
        const chat = role ? chats.current : chats.start();
        now = time ?? now;
        describeSession(chat.session, environment);
        chat.prompt(spokenIn(message), time);
      }
    }
    settle([]);
    return chats.reading();
  },
};

/** Most user blocks are tool results. A person's words are in tags, which a file that was read can hold too. */
function spokenIn(message: string): string {
  const spoken: string[] = [];
  let read = 0;
  for (const { 0: opening, 1: tag, index } of message.matchAll(SPOKEN)) {
    if (index < read) continue;
    const before = message.slice(Math.max(0, index - 300), index);
    if (before.trim() && !LEAD_IN.test(before.trimEnd().split('\n').at(-1) + '\n')) continue;
    if (/^\[read_file .*\s*$/.test(before.trimStart())) continue;
    const close = message.indexOf(`</${tag}>`, index);
    read = close < 0 ? message.length : close;
    spoken.push(message.slice(index + opening.length, read).trim());
  }
  const feedback = /^\{"status":"(?:approved|denied)",.{0,200}?"feedback":"(.+)"\}$/m.exec(message)?.[1];
  if (feedback)
    spoken.push(feedback.replace(/\\(["\\n])/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped)));
  return spoken.join('\n\n').replace(/'([^'\n]{1,300})' \(see below for (?:file|folder|site) content\)/g, '@$1');
}
