import { tokenCost } from '../text/tokens.js';
import type { Session, Turn } from '../transcript/session.js';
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

const CHARACTERS_PER_TOKEN = 4;
/** Characters given to the estimator. The rest of a longer session is counted at the same rate. */
const SAMPLE_LENGTH = 100_000;

/** How full a session's context is. `override` is the window that the user set. */
export function measureContext(session: Session, override: number | null = null): ContextMeasure {
  const usage = measureTokens(session);
  return { ...usage, ...measureWindow(session, override) };
}

function measureTokens(session: Session): Omit<ContextMeasure, 'window' | 'windowSource'> {
  if (session.contextTokens !== null) {
    const tokensSource = 'logged by the agent with its last reply';
    return { tokens: session.contextTokens, estimated: false, lowerBound: false, tokensSource };
  }
  const compaction = session.compactions.at(-1);
  const turns = session.turns.filter(({ index }) => index > (compaction?.turn ?? 0));
  const toolOutput = turns.flatMap((turn) => Object.values(turn.toolOutput ?? {})).reduce((a, b) => a + b, 0);
  const texts = [compaction?.summary ?? '', ...turns.flatMap((turn) => textsOf(turn))];
  const tokens = estimate(texts) + Math.ceil(toolOutput / CHARACTERS_PER_TOKEN);
  const basis = compaction ? 'the last compaction and what followed it' : "the transcript's text";
  const missing = toolOutput ? "the agent's own instructions" : "tool output and the agent's own instructions";
  const tokensSource = `estimated from ${basis}; a lower bound, since it leaves out ${missing}`;
  return { tokens, estimated: true, lowerBound: true, tokensSource };
}

function textsOf({ text, edits, commands, toolOutput }: Turn): string[] {
  return [
    text,
    ...edits.flatMap(({ written = '', replaced = '' }) => [written, replaced]),
    ...commands.flatMap(({ command, output = '' }) => (toolOutput ? [command] : [command, output])),
  ];
}

function estimate(texts: string[]): number {
  const length = texts.reduce((total, text) => total + text.length, 0);
  const share = Math.min(1, SAMPLE_LENGTH / length);
  const sample = texts.map((text) => text.slice(0, Math.ceil(text.length * share))).join('');
  return sample ? Math.round((tokenCost(sample) * length) / sample.length) : 0;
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
