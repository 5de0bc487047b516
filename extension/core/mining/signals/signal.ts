import type { Chat, Exchange } from '../chat.js';
import type { Passage } from '../prose/passage.js';
import type { Topics } from './topics.js';

export interface Subject {
  passage: Passage;
  exchange: Exchange;
  chat: Chat;
  topics: Topics;
  /** The request or the reply that it would be quoted with. */
  partner?: Passage | undefined;
}

/** One sign of a passage's worth or of its risk: present or not, or a degree of it, mostly from 0 to 1. */
export type Signal = (subject: Subject) => number | boolean;
