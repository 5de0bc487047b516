import { redact } from '../text/redact.js';
import type { Session } from '../transcript/session.js';

const TITLE_LENGTH = 80;

/** These hosts put the chat's title in the export's file name and nowhere else. */
const TITLED_BY_NAME = new Set(['antigravity-export', 'windsurf-export']);

/** One line. `fileName` is null where it cannot be the title: for pasted text, or a file of several chats. */
export function titleOf(session: Session, fileName: string | null): string {
  const named = fileName && TITLED_BY_NAME.has(session.format) && fileName.replace(/(?: \(\d+\))?(?:\.\w{1,8})?$/, '');
  const prompt = session.turns.find(({ role }) => role === 'user')?.text;
  const title = session.title?.trim() || (named && redact(named)) || prompt || 'Untitled';
  const letters = Array.from(title.slice(0, TITLE_LENGTH * 8).replace(/[\s\p{Cc}]+/gu, ' '));
  return letters.length > TITLE_LENGTH ? `${letters.slice(0, TITLE_LENGTH - 1).join('')}…` : letters.join('');
}
