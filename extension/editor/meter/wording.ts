import type { LiveSession } from '../../core/history/live.js';
import { compact, grouped } from '../../core/text/display.js';

export const percentOf = ({ tokens, window }: LiveSession): number => (100 * tokens) / window;

/** "31%" when logged, "~31%" when estimated. */
export function shortReading(live: LiveSession): string {
  const percent = percentOf(live);
  return `${live.estimated ? '~' : ''}${percent > 0 && percent < 1 ? Math.max(0.1, percent).toFixed(1) : Math.floor(percent)}%`;
}

export const longReading = (live: LiveSession): string =>
  `${shortReading(live)} · ${compact(live.tokens)} of ${compact(live.window)} tokens`;

/** The tokens and the window, each with where it came from. */
export function explain({ tokens, window, tokensSource, windowSource }: LiveSession): string[] {
  return [`${grouped(tokens)} tokens: ${tokensSource}.`, `Window of ${grouped(window)}: ${windowSource}.`];
}
