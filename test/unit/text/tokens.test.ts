import fc from 'fast-check';
import { estimateTokenCount } from 'tokenx';
import { describe, expect, it } from 'vitest';
import { cutMiddle } from '../../../extension/core/text/tokens.js';

describe('cutMiddle', () => {
  it('keeps both ends and marks the cut', () => {
    expect(cutMiddle(`first ${'middle '.repeat(500)}last`, 20, ' [cut] ')).toMatch(/^first .* \[cut\] .*last$/);
  });

  it('leaves a text that fits', () => {
    expect(cutMiddle('short', 20)).toBe('short');
  });

  it('stays within the estimate and four bytes a token, and splits no character', () => {
    const texts = fc.string({ unit: 'grapheme', maxLength: 300, size: 'max' });
    const holds = fc.property(texts, fc.nat(100), (text, budget) => {
      const cut = cutMiddle(text, budget);
      expect(estimateTokenCount(cut)).toBeLessThanOrEqual(budget);
      expect(Buffer.byteLength(cut)).toBeLessThanOrEqual(4 * budget);
      expect(cut.isWellFormed()).toBe(true);
    });
    fc.assert(holds, { seed: 1 });
  });
});
