import type { RefusalJson } from '../../core/refusal.js';
import type { Progress } from '../../operations/operation.js';

export interface Request {
  name: string;
  input: unknown;
  /** The workspace folder. Null in a window that has none. */
  dir: string | null;
  trusted: boolean;
}

export type ToWorker = ({ type: 'call'; id: number } & Request) | { type: 'cancel'; id: number };

export interface Answer {
  output: object;
  /** Whether the operation may have changed history or records. */
  wrote: boolean;
}

export type FromWorker =
  | { type: 'progress'; id: number; progress: Progress }
  | { type: 'done'; id: number; answer: Answer }
  | { type: 'refused'; id: number; refusal: RefusalJson };
