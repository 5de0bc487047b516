import { estimateTokenCount } from 'tokenx';

const BYTES_PER_TOKEN = 4;
const encoder = new TextEncoder();

export function byteLength(text: string): number {
  return encoder.encode(text).length;
}

/** What a text costs against a budget: the estimator's count, or a quarter of its bytes where that is more. */
export function tokenCost(text: string): number {
  return Math.max(estimateTokenCount(text), Math.ceil(byteLength(text) / BYTES_PER_TOKEN));
}

export function fitsBudget(text: string, budget: number): boolean {
  return text.length <= budget * BYTES_PER_TOKEN && tokenCost(text) <= budget;
}

/** Cuts the middle out of `text` until it fits, leaving `marker` there. Empty when not even the marker fits. */
export function cutMiddle(text: string, budget: number, marker = ' … '): string {
  if (fitsBudget(text, budget)) return text;
  if (!fitsBudget(marker, budget)) return '';
  const keep = (length: number): string =>
    text.slice(0, Math.ceil(length / 2)).replace(/[\ud800-\udbff]$/, '') +
    marker +
    text.slice(text.length - Math.floor(length / 2)).replace(/^[\udc00-\udfff]/, '');
  let low = 0;
  let high = Math.min(text.length, budget * BYTES_PER_TOKEN);
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fitsBudget(keep(middle), budget)) low = middle;
    else high = middle - 1;
  }
  return keep(low);
}
