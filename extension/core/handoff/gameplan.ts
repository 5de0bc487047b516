/** The first line of every wake-up file. A file without it is not Baton's, and is never overwritten. */
export const OWN_MARK = '<!-- baton -->';

export function composeGameplan(intent: string, session: string): string {
  return `${OWN_MARK}\n# Gameplan (from session ${session})\n\n${intent}\n`;
}
