import { estimateTokenCount } from 'tokenx';
import { byteLength } from '../text/tokens.js';

/** What is left of a budget. Tokens and bytes are counted apart, since prose runs out of one and code of the other. */
export class Room {
  private tokens: number;
  private bytes: number;

  constructor(budget: number) {
    this.tokens = budget;
    this.bytes = budget * 4;
  }

  holds(text: string): boolean {
    if (text.length > this.bytes) return false;
    // No text has more tokens than characters, which spares the estimate until room is short.
    return byteLength(text) <= this.bytes && (text.length <= this.tokens || estimateTokenCount(text) <= this.tokens);
  }

  take(text: string): void {
    this.tokens -= estimateTokenCount(text);
    this.bytes -= byteLength(text);
  }
}
