import type { Session } from '../transcript/session.js';
import { estimateTokens } from './estimate.js';

/** Tokens in context after each turn: as logged, else the last figure plus an estimate. It drops at a compaction. */
export function contextCurve({ turns, compactions }: Session): { turn: number; tokens: number }[] {
  const summaries = new Map(compactions.map(({ turn, summary }) => [turn, summary]));
  let tokens = estimateTokens([], summaries.get(0));
  return turns.map((turn) => {
    const isCompacted = summaries.has(turn.index);
    tokens =
      turn.contextTokens ??
      (isCompacted ? estimateTokens([], summaries.get(turn.index)) : tokens + estimateTokens([turn]));
    return { turn: turn.index, tokens };
  });
}
