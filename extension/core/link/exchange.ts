// Reading a handoff and contributing to it, the same way over a server and through a file.
import { Refusal } from '../refusal.js';
import { frameRecord } from '../text/frame.js';
import { cutMiddle } from '../text/tokens.js';
import { changesSince, nextStep, stepAt, type Chain, type Step, type Version } from './chain.js';
import type { Contribution } from './contribution.js';
import { renderChanges } from './diff.js';
import { visibleDeep } from './input.js';

export interface Handoff extends Chain {
  /** Null for a file, and for a link that never expires. */
  expiresAt: string | null;
}

/** Where a handoff's versions are kept. */
export interface Carrier {
  load(): Promise<Handoff>;
  /** False when another writer got there first. */
  append(version: Version): Promise<boolean>;
}

const TOKENS_OF_CHANGES = 250;

function staleBase(chain: Chain, base: number): Refusal {
  const currentVersion = chain.steps.length;
  const changes = visibleDeep(changesSince(chain, base));
  const message =
    `Version ${base} is no longer the latest. Read version ${currentVersion} and contribute against that. ` +
    `What changed:\n${cutMiddle(renderChanges(changes), TOKENS_OF_CHANGES) || 'nothing in the state.'}`;
  return new Refusal('stale_base', message, { currentVersion, changes });
}

/** For an agent: what changed was written by others, so it stands in a frame. Any other error is left as it is. */
export function withChangesFramed(error: unknown): unknown {
  if (!(error instanceof Refusal) || error.reason !== 'stale_base') return error;
  const [lead, ...changed] = error.message.split('\n');
  return new Refusal(error.reason, `${lead}\n${frameRecord(changed.join('\n'))}`, error.details);
}

export async function loadVerified(carrier: Carrier): Promise<Handoff> {
  const handoff = await carrier.load();
  if (handoff.mismatch) throw handoff.mismatch;
  return handoff;
}

/** The step that a contribution would add. Writes nothing. */
export async function propose(chain: Chain, contribution: Contribution, author: string): Promise<Step> {
  if (stepAt(chain, contribution.baseVersion) !== chain.head) throw staleBase(chain, contribution.baseVersion);
  return nextStep(chain, contribution, author);
}

export async function commit(carrier: Carrier, contribution: Contribution, author: string): Promise<Version> {
  const { sealed } = await propose(await loadVerified(carrier), contribution, author);
  if (await carrier.append(sealed)) return sealed;
  throw staleBase(await loadVerified(carrier), contribution.baseVersion);
}
