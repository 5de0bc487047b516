// Whether a summary still holds something.
import { readWording, shareIn } from '../mining/prose/wording.js';

/** Of a statement's topic words, this share must stand together in the summary. */
const ENOUGH = 0.7;
const NEGATION =
  /\b(?:not|never|no|without|avoid\w*|stop\w*|forbid\w*|prohibit\w*|untouched|unchanged|off.limits|instead|alone)\b|n['’]t\b|\bdont\b/i;
const PROHIBITION = /\b(?:never|do not|don['’]?t|must not|mustn['’]t)\b/i;

const escaped = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

export interface Summary {
  hasAnchor(anchor: string): boolean;
  /** In the same words or nearly, and with a prohibition still one. */
  states(statement: string): boolean;
}

export function readSummary(summary: string): Summary {
  const lines = summary.split(/\n+|(?<=[.!?。])\s+/).filter((line) => line.trim());
  // A statement may be spread over a few neighbouring sentences.
  const stretches = lines
    .map((_, at) => lines.slice(at, at + 3).join(' '))
    .map((text) => ({ text, ...readWording(text) }));
  const hashes = summary.match(/\b[0-9a-f]{7,40}\b/g) ?? [];
  const has = (pattern: string): boolean => new RegExp(`(?<!\\w)${pattern}(?!\\w)`).test(summary);
  return {
    hasAnchor(anchor) {
      if (has(escaped(anchor))) return true;
      if (/^[0-9a-f]{7,40}$/.test(anchor))
        return hashes.some((hash) => hash.startsWith(anchor) || anchor.startsWith(hash));
      const [, file, line] = /([^/]+\.\w+):(\d+)(?:-\d+)?$/.exec(anchor) ?? [];
      if (file) return has(`${escaped(file)}(?::|#L|[^\\n]{0,80}\\b[Ll]ines? ~?)${line}`);
      const [, number] = /\/(?:pull|issues|merge_requests)\/(\d+)$/.exec(anchor) ?? [];
      return number !== undefined && has(`#${number}`);
    },
    states(statement) {
      const { terms } = readWording(statement);
      if (!terms.length) return summary.includes(statement);
      const forbids = PROHIBITION.test(statement);
      return stretches.some((each) => shareIn(terms, each.terms) >= ENOUGH && (!forbids || NEGATION.test(each.text)));
    },
  };
}
