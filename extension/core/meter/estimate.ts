import { tokenCost } from '../text/tokens.js';
import type { Turn } from '../transcript/session.js';

const CHARACTERS_PER_TOKEN = 4;
/** Characters given to the estimator. The rest of a longer text is counted at the same rate. */
const SAMPLE_LENGTH = 100_000;

/** What these turns, and a compaction's summary before them, take up in a model's context. */
export function estimateTokens(turns: Turn[], summary: string | null = null): number {
  const texts = [summary ?? '', ...turns.flatMap(textsOf)];
  const length = total(texts.map((text) => text.length));
  const share = Math.min(1, SAMPLE_LENGTH / length);
  const sample = texts.map((text) => text.slice(0, Math.ceil(text.length * share))).join('');
  const toolOutput = total(turns.flatMap((turn) => Object.values(turn.toolOutput ?? {})));
  return Math.round((sample ? (tokenCost(sample) * length) / sample.length : 0) + toolOutput / CHARACTERS_PER_TOKEN);
}

/** `toolOutput`, where a turn has it, already counts what its commands printed. */
function textsOf({ text, edits, commands, toolOutput }: Turn): string[] {
  return [
    text,
    ...edits.flatMap(({ written = '', replaced = '' }) => [written, replaced]),
    ...commands.flatMap(({ command, output = '' }) => (toolOutput ? [command] : [command, output])),
  ];
}

function total(numbers: number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}
