/** Eight characters that stand for a text. For matching only: it is not a secure hash. */
export function shortHash(text: string): string {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x5bd1e995) ^ (high >>> 15);
  }
  return ((high >>> 23) * 2 ** 32 + (low >>> 0)).toString(36).padStart(8, '0');
}
