import type { Command, Todo } from '../session.js';

const REFUSAL =
  /The user (?:denied this operation|doesn't want to proceed)|"status": ?"denied"|^(?:User rejected|Tool use rejected)/m;
const EXIT_CODE = /(?:\bExit code:?|Process exited with code|"exit_?code":) ?(-?\d{1,10})/i;

/** What a tool's result says of its outcome. Hosts say it first; further down it could be the tool's own output. */
export function statusIn(result: string): Command['status'] {
  const opening = result.slice(0, 400);
  if (REFUSAL.test(opening)) return 'rejected';
  const code = EXIT_CODE.exec(opening)?.[1];
  if (code === undefined) return 'unknown';
  return Number(code) === 0 ? 'ok' : 'failed';
}

const TODO = /^[ \t]{0,12}(?:[-*] )?(?:\[(?<box>[ xX~⚡-])\]|(?<sign>[☐☒◻◼✔])) (?<text>.+)/gm;

/** The items of a checklist, in Markdown or in a terminal's signs. */
export function todosIn(text: string): Todo[] {
  return Array.from(text.matchAll(TODO), ({ groups = {} }) => {
    const mark = groups.box ?? groups.sign ?? '';
    const status = 'xX☒✔'.includes(mark) ? 'done' : ' ☐◻'.includes(mark) ? 'pending' : 'in_progress';
    return { text: groups.text?.trim() ?? '', status };
  });
}
