import type { Session } from '../transcript/session.js';
import { estimateTokens } from './estimate.js';
import { MILLION, modelWindow, usualWindow } from './windows.js';

export interface ContextMeasure {
  tokens: number;
  window: number;
  estimated: boolean;
  /** The transcript leaves out part of the context, so the true figure is higher. */
  lowerBound: boolean;
  /** Where each figure came from, in words that follow it in a sentence. */
  tokensSource: string;
  windowSource: string;
}

/** How full a session's context is. `override` is the window that the user set. */
export function measureContext(session: Session, override: number | null = null): ContextMeasure {
  const usage = measureTokens(session);
  return { ...usage, ...measureWindow(session, override) };
}

function measureTokens(session: Session): Omit<ContextMeasure, 'window' | 'windowSource'> {
  if (session.contextTokens !== null) {
    const tokensSource = 'logged by the agent';
    return { tokens: session.contextTokens, estimated: false, lowerBound: false, tokensSource };
  }
  const compaction = session.compactions.at(-1);
  const turns = session.turns.filter(({ index }) => index > (compaction?.turn ?? 0));
  const tokens = estimateTokens(turns, compaction?.summary);
  const toolOutput = turns.some((turn) => turn.toolOutput);
  const basis = compaction ? 'the last compaction and what followed it' : "the transcript's text";
  const missing = toolOutput ? "the agent's own instructions" : "tool output and the agent's own instructions";
  const tokensSource = `estimated from ${basis}; a lower bound, since it leaves out ${missing}`;
  return { tokens, estimated: true, lowerBound: true, tokensSource };
}

function measureWindow(session: Session, override: number | null): Pick<ContextMeasure, 'window' | 'windowSource'> {
  if (override) return { window: override, windowSource: 'set by you' };
  if (session.contextWindow) return { window: session.contextWindow, windowSource: 'logged by the agent' };
  const known = session.model ? modelWindow(session.model) : null;
  const window = known ?? usualWindow(session.format);
  // A log does not say that a model runs with its larger window, but usage past the smaller one proves it.
  const passed = (count: number | null | undefined): boolean => (count ?? 0) > window;
  const outgrown =
    passed(session.contextTokens) ||
    session.turns.some((turn) => passed(turn.contextTokens)) ||
    session.compactions.some((compaction) => passed(compaction.tokensBefore));
  if (outgrown && window < MILLION) {
    return { window: MILLION, windowSource: `raised because usage passed ${window.toLocaleString('en-US')} tokens` };
  }
  const assumed = 'assumed, since the transcript names no model that Baton knows';
  return { window, windowSource: known ? `the usual window of ${session.model}` : assumed };
}
