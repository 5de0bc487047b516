// A link's history. The first version holds a state and each later one holds operations. A seal covers all of its
// version and its parent's seal, so the last seal vouches for everything before it.
import * as z from 'zod';
import { Refusal } from '../refusal.js';
import { redact } from '../text/redact.js';
import { applyOperations, linkOperationSchema, type Contribution } from './contribution.js';
import { diffStates, type Change } from './diff.js';
import { brokenSeal, damagedVersion, missingVersion, rewritten, rolledBack, swappedVersion } from './faults.js';
import { visibleDeep } from './input.js';
import { LIMITS, stateSchema, type LinkState } from './state.js';
import { digest, idSchema } from './wire.js';

const LONGEST_AUTHOR = 80;

export const versionSchema = z.strictObject({
  id: idSchema,
  version: z.int().min(1),
  parent: z.string().nullable(),
  createdAt: z.iso.datetime(),
  /** As the writer named itself. Nothing proves it. */
  author: z.string().max(LONGEST_AUTHOR),
  note: z.string().max(LIMITS.entry),
  state: stateSchema.optional(),
  operations: z.array(linkOperationSchema),
  seal: z.string(),
});
export type Version = z.output<typeof versionSchema>;

/** A version with the state that it leads to. */
export interface Step {
  sealed: Version;
  state: LinkState;
}

export interface Chain {
  id: string;
  /** Oldest first. */
  steps: Step[];
  head: Step;
  /** Why the seal does not hold. Null when it is verified. */
  mismatch: Refusal | null;
}

/** The newest version that a reader has verified. */
export const seenSchema = z.object({ version: z.int().min(1), seal: z.string() });
export type Seen = z.infer<typeof seenSchema>;

export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) =>
    inner && typeof inner === 'object' && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );
}

const sealOf = (version: Omit<Version, 'seal'>): Promise<string> =>
  digest(canonicalJson({ ...version, seal: undefined }));

async function sealNow(fields: Omit<Version, 'seal' | 'createdAt'>): Promise<Version> {
  const author = redact(visibleDeep(fields.author)).slice(0, LONGEST_AUTHOR);
  const version = { ...fields, author, createdAt: new Date().toISOString() };
  return { ...version, seal: await sealOf(version) };
}

export function firstVersion(id: string, state: LinkState, author: string): Promise<Version> {
  return sealNow({ id, version: 1, parent: null, author, note: '', state, operations: [] });
}

export async function nextStep({ head }: Chain, { note, operations }: Contribution, author: string): Promise<Step> {
  const { id, version, seal } = head.sealed;
  const state = applyOperations(head.state, operations);
  return { state, sealed: await sealNow({ id, version: version + 1, parent: seal, author, note, operations }) };
}

/** Refuses a list of version numbers that is not 1, 2, 3 and so on. */
export function checkOrder(numbers: number[]): void {
  const wrong = numbers.findIndex((number, at) => number !== at + 1) + 1;
  if (wrong) throw numbers.includes(wrong) ? swappedVersion(wrong) : missingVersion(wrong);
}

function replay(parent: Step | undefined, version: Version): LinkState | undefined {
  try {
    return parent ? applyOperations(parent.state, version.operations) : version.state;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Walks the whole history. One whose seal does not hold can still be read, as far as it makes sense. */
export async function verifyChain(id: string, versions: Version[]): Promise<Chain> {
  checkOrder(versions.map(({ version }) => version));
  const steps: Step[] = [];
  let mismatch: Refusal | null = null;
  for (const sealed of versions) {
    const parent = steps.at(-1);
    const state = replay(parent, sealed);
    const attached = sealed.id === id && sealed.parent === (parent?.sealed.seal ?? null);
    if (!state || !attached || sealed.seal !== (await sealOf(sealed))) mismatch ??= brokenSeal(sealed.version);
    if (!state) break;
    steps.push({ sealed, state });
  }
  const head = steps.at(-1);
  if (!head) throw versions.length ? damagedVersion(1) : missingVersion(1);
  return { id, steps, head, mismatch };
}

export function checkAgainstSeen({ steps }: Chain, seen: Seen | undefined): void {
  if (!seen) return;
  const step = steps[seen.version - 1];
  if (!step) throw rolledBack(seen.version, steps.length);
  if (step.sealed.seal !== seen.seal) throw rewritten(seen.version);
}

export function stepAt({ steps, head }: Chain, version: number | undefined): Step {
  const step = version === undefined ? head : steps[version - 1];
  if (step) return step;
  throw new Refusal('no_version', `There is no version ${version}. Choose one from 1 to ${steps.length}.`, {
    currentVersion: steps.length,
  });
}

export interface HistoryEntry extends Pick<Version, 'version' | 'createdAt' | 'author' | 'note' | 'seal'> {
  /** Against the version before. Empty for the first. */
  changes: Change[];
}

export function historyOf({ steps }: Chain): HistoryEntry[] {
  return steps.map(({ sealed: { version, createdAt, author, note, seal }, state }, at) => {
    return { version, createdAt, author, note, seal, changes: at ? diffStates(steps[at - 1]?.state, state) : [] };
  });
}

/** From version 0, everything is a change. */
export const changesSince = ({ steps, head }: Chain, version: number): Change[] =>
  diffStates(steps[version - 1]?.state, head.state);
