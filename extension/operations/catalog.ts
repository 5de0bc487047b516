import type * as z from 'zod';
import { handoffListings } from './handoff/listings.js';
import { historyListings } from './history/listings.js';
import { hostsListings } from './hosts/listings.js';
import { linkListings } from './link/listings.js';
import { miningListings } from './mining/listings.js';
import type { Listing } from './operation.js';
import { recordsListings } from './records/listings.js';
import { rubricListings } from './rubric/listings.js';
import { searchListings } from './search/listings.js';
import { transcriptsListings } from './transcripts/listings.js';
import { whyListings } from './why/listings.js';
import { workspaceListings } from './workspace/listings.js';

export const catalog = {
  ...handoffListings,
  ...searchListings,
  ...whyListings,
  ...recordsListings,
  ...miningListings,
  ...rubricListings,
  ...linkListings,
  ...transcriptsListings,
  ...historyListings,
  ...hostsListings,
  ...workspaceListings,
};

export type OperationName = keyof typeof catalog;
type Loaded<Name extends OperationName> = (typeof catalog)[Name] extends { load(): Promise<infer Found> }
  ? Found
  : never;
export type InputOf<Name extends OperationName> = Loaded<Name> extends { input: infer Input } ? z.input<Input> : never;
export type OutputOf<Name extends OperationName> =
  Loaded<Name> extends { run(...args: never[]): infer Result } ? Awaited<Result> : never;

export const listings: Record<string, Listing> = catalog;
