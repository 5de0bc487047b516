import type { OutputOf } from '../../operations/catalog.js';

export type Opened = OutputOf<'rubricOpen'>;

/** Tells the rubric page what to show. */
export interface Showing {
  session: string;
  tab: 'rubric' | 'audit';
  /** The draft, when the extension has already fetched it. */
  opened?: Opened;
}
