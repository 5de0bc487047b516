import type { Format } from '../transcript/session.js';

export const MILLION = 1_000_000;
const GEMINI = 1_048_576;

/** The first match wins. Names are in lower case, with hyphens for spaces and dots. */
const MODEL_WINDOWS: [RegExp, number][] = [
  [/\[1m\]|\b1m\b/, MILLION],
  [/fable|(?:sonnet|opus)-[5-9]\b|opus-4-[7-9]\b|claude-(?:[5-9]\b|4-[7-9]-opus)/, MILLION],
  [/claude|sonnet|opus|haiku/, 200_000],
  [/gemini/, GEMINI],
  [/gpt-4-1\b/, 1_047_576],
  [/gpt-5|codex/, 272_000],
  [/^o[134]\b/, 200_000],
  [/gpt-4|gpt-oss/, 128_000],
];

const HOST_WINDOWS: Partial<Record<Format, number>> = {
  'antigravity-export': GEMINI,
  'antigravity-log': GEMINI,
  'gemini-log': GEMINI,
  'codex-log': 272_000,
  'copilot-copy': 128_000,
  'copilot-log': 128_000,
  'chatgpt-export': 128_000,
};

export function modelWindow(model: string): number | null {
  const name = model.toLowerCase().replace(/[ ._]/g, '-');
  return MODEL_WINDOWS.find(([pattern]) => pattern.test(name))?.[1] ?? null;
}

/** The window of the model that this host usually runs. */
export function usualWindow(format: Format): number {
  return HOST_WINDOWS[format] ?? 200_000;
}
