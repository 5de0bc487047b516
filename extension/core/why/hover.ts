import { ago } from '../text/display.js';
import type { Change } from './change.js';
import { requestInFull, requestLabel } from './labels.js';

/** Every mark is escaped, so that transcript text can be no link, image or markup. */
const literal = (text: string): string => text.replace(/\s+/g, ' ').replace(/[!-/:-@[-`{-~]/g, '\\$&');

/** The request, the reason and the date of a line's edit. */
export function hoverMarkdown(change: Change, locale: string): string {
  const { request, reason, at, certain } = change;
  const date = new Date(at).toLocaleDateString(locale, { dateStyle: 'medium' });
  return [
    `**${certain ? 'Why this line was written' : 'Likely why this line was written'}** · ${literal(date)} (${ago(at)})`,
    request && `**${requestLabel(change)}:** ${literal(requestInFull(request))}`,
    reason && `**Reason:** ${literal(reason)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
