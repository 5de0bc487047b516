// Tells what a sentence proposes from the problem that it is meant to solve, and what it takes up from what it leaves.
import { PURPOSE_VERBS } from './vocabulary/common.js';

export type Span = [start: number, end: number];

/** Words that announce the proposal. What stands before them is its background. */
const PROPOSAL =
  /\b(?:(?:i|we)(?:'ll| will| am going to| are going to|'m going to|'re going to| want to| plan to| should| could|'d)|so (?:i|we)(?:'m|'re| am| are)|let(?: me|'s| us)|(?:my|the) (?:plan|idea) is|(?:what )?if (?:i|we)|how about|time to|by(?= \w+ing\b)|voy a|vamos a|vou|je vais|ich werde)\b|所以我|我(?:打算|准备|想|要|先|来)/i;
const PURPOSE = new RegExp(
  `\\b(?:(?<!\\b(?:going|want|plan|need|is|try|like|time|have|has) )to (?:(?:${PURPOSE_VERBS.join('|')})|\\w+(?= (?:the|a|an|its|their|our|what|whether|if)\\b))|in order to|so|because|since|which|hoping|in case|should|and (?:then|see|check|hope)|see (?:if|whether)|for (?:an? )?(?:\\w+er|more|less|speed|performance)(?= )|para|porque|a ver si|pour|afin de|damit|weil)\\b|为了|以便|[来以]?(?:解决|避免|防止)|[来以](?:修复|减少)`,
  'gi',
);
/** In Japanese and Korean the purpose comes before its marker. */
const PURPOSE_BEFORE = /^.*?(?:ために?|위해)/;
const CLAUSE_END = /[,;:!?。、](?!\d)|\.(?:\s|$)|$/;

const OBJECT = String.raw`(.{1,80}?)(?=\s(?:with|by|for|from|in|on|to|and|so|but|onto|during|when|while|because|since|of|at|para|en)\s|[,;:!?(]|\.(?:\s|$)|$)`;
const LEAVING = [
  String.raw`(?:instead of|rather than|in place of|away from|without|no longer|no more|stop using|get(?:ting)? rid of|(?:turn|switch|shut)(?:ed|ing)? off|(?:rip|take|comment)\w* out|opt out of|off(?: of)?(?! on| the main)|en (?:vez|lugar) de)\s${OBJECT}`,
  String.raw`(?:(?:remov|delet|disabl|deactivat|wip|purg|nuk|replac)(?:e[ds]?|ing|er)|(?:uninstall|ditch|bypass|clear)(?:e?s|ed|ing)?|(?:skip|strip|swap)(?:s|ped|ping)?|(?:desactiv|desativ|deshabilit)ar)\s(?!in\b|to\b)${OBJECT}`,
  String.raw`drop(?:ped|ping)?\s(?!in\b|dup|[^,.]{1,60}\bto \d)${OBJECT}`,
  String.raw`(?:switch|mov|migrat|chang|go|port|convert)\w*\s(?:[^,.]{1,60}\s)?from\s([^,]{1,60}?)\s(?:back )?(?:to|onto)\s`,
  String.raw`(?:turn|switch|shut|rip|take|comment)\w*\s(.{1,40}?)\s(?:off|out)(?=\s(?:for|in|on|to|so|and)\b|[,.]|$)`,
  String.raw`(\w+)\s?(?:=|:|\sto\s)\s?\{?(?:false|off)\b`,
  String.raw`(?<=--)(?:no|disable|skip|without)-([\w-]+)`,
].map((source) => new RegExp(`\\b${source}`, 'gid'));

export function purposeSpans(text: string): Span[] {
  const proposal = PROPOSAL.exec(text);
  const start = proposal ? proposal.index + proposal[0].length : (PURPOSE_BEFORE.exec(text)?.[0].length ?? 0);
  // In "wrap the call by adding …" the opening is part of the proposal; in "fix the crash by adding …" it is not.
  const opensWithMeans = proposal?.[0] === 'by' && !PURPOSE_VERBS.includes(/\w+/.exec(text)?.[0].toLowerCase() ?? '');
  const spans: Span[] = opensWithMeans ? [] : [[0, start]];
  for (const { index } of text.matchAll(PURPOSE)) {
    if (index < start) continue;
    const rest = text.slice(index);
    const end = index + rest.search(CLAUSE_END);
    const means = /\sby \w+ing\b/.exec(text.slice(index, end));
    spans.push([index, means ? index + means.index : end]);
  }
  return spans;
}

/** What is removed, turned off or moved away from. */
export function leftSpans(text: string): Span[] {
  return LEAVING.flatMap((pattern) => spansOf(pattern, text));
}

/** The direction of "from 128 to 1024" and of "8 seconds instead of 2". */
export function numericDirection(text: string): 'increase' | 'decrease' | null {
  const forward = /\bfrom (?<from>\d[\d.]*) ?(?<unit>[a-z]*) to (?<to>\d[\d.]*) ?(?<other>[a-z]*)/i.exec(text);
  const backward =
    /\b(?<to>\d[\d.]*) ?(?<other>[a-z]*) (?:instead of|rather than|from) (?<from>\d[\d.]*)(?<unit>[a-z]*)/i;
  const { from, to, unit, other } = (forward ?? backward.exec(text))?.groups ?? {};
  if (!from || !to || (unit && unit !== other)) return null;
  return parseFloat(to) > parseFloat(from) ? 'increase' : 'decrease';
}

const PHRASE = String.raw`(.{1,60}?)(?=\s(?:with|by|for|from|in|on|to|and|so|but|when|while|because|instead|rather|using|via|through|para|con|com)\s|[,;:!?(]|\.(?:\s|$)|$)`;
const spansOf = (pattern: RegExp, text: string): Span[] =>
  [...text.matchAll(pattern)].flatMap((match): Span[] => (match.indices?.[1] ? [match.indices[1]] : []));

const PLACE = new RegExp(
  String.raw`\b(?:(?:for|in|on|inside|across|of|from) (?:the|our|my|all)|between|during) ${PHRASE}`,
  'gid',
);
const MEANS = new RegExp(
  String.raw`\b(?:with|using|via|through|under|con|usando|mediante|com|avec|mit) ${PHRASE}`,
  'gid',
);

/** Where the change is made, as in "… on the ingest pods". Many approaches share a place. */
export const placeSpans = (text: string): Span[] => spansOf(PLACE, text);

/** What the change is made with, as in "… with a unique constraint". */
export const meansSpans = (text: string): Span[] => spansOf(MEANS, text);
