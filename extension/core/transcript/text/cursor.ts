import type { TextReader } from '../reader.js';
import { Chats } from './chats.js';
import { firstUnfenced, withoutQuoted } from './fences.js';
import { sectionsAt, withoutDivider } from './sections.js';

const HEADER = /^(?:# ?(?<title>.{0,500})\n{1,2})?[_*]Exported on .{1,80} from Cursor(?: \([\w.-]{1,40}\))?[_*] *$/m;
/** Messages hold rules and bold words of their own, so only the pair marks a message. */
const ROLE = /^--- *\n{1,2}\*\*(?<role>User|Cursor)\*\* *$|(?<![^])\*\*(?<firstRole>User|Cursor)\*\* *$/m;
const MARK = new RegExp(`${HEADER.source}|${ROLE.source}`, 'gm');

export const cursorExport: TextReader = {
  detect(head) {
    const first = firstUnfenced(head, MARK);
    if (!first) return -1;
    const proof = HEADER.test(first[0]) ? MARK : /^--- *\n{1,2}\*\*Cursor\*\* *$/gm;
    return firstUnfenced(head, proof) && ROLE.test(head) ? first.index : -1;
  },

  read(text) {
    const chats = new Chats('cursor-export');
    const sections = sectionsAt(text, withoutQuoted(text, [...text.matchAll(MARK)], HEADER));
    sections.forEach(({ mark, body }, n) => {
      const next = sections[n + 1]?.mark;
      const message = next && !roleOf(next) ? withoutDivider(body) : body;
      const role = roleOf(mark);
      if (role === 'User') chats.current.prompt(message);
      // Each tool call leaves only blank lines behind.
      else if (role) chats.current.say(message.replace(/\n{3,}/g, '\n\n'));
      else chats.start().session.title = mark.groups?.title?.trim() || null;
    });
    return chats.reading();
  },
};

function roleOf(mark: RegExpExecArray): string | undefined {
  return mark.groups?.role ?? mark.groups?.firstRole;
}
