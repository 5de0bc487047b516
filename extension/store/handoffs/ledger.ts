// The vault's list of every handoff, and of the raw copies that Baton put in the project.
import { join } from 'node:path';
import * as z from 'zod';
import { readJson, readText } from '../disk/read.js';
import type { Project } from '../project/project.js';

const handoffSchema = z.object({
  session: z.string(),
  branch: z.string().nullable(),
  intent: z.string(),
  title: z.string().nullable(),
  createdAt: z.string(),
  /** Name of its wake-up text, beside the ledger. */
  file: z.string(),
});

/** A raw copy can carry no mark, so it is known as Baton's by its hash. */
const rawCopySchema = z.object({
  kind: z.enum(['archive', 'recorder']),
  session: z.string(),
  /** Relative to the project. */
  path: z.string(),
  bytes: z.number(),
  sha256: z.string(),
});

const ledgerSchema = z.object({ handoffs: z.array(handoffSchema), rawCopies: z.array(rawCopySchema) });

export type Handoff = z.infer<typeof handoffSchema>;
export type RawCopy = z.infer<typeof rawCopySchema>;
export type Ledger = z.infer<typeof ledgerSchema>;

export const inHandoffs = (project: Project, name: string): string => join(project.vault, 'handoffs', name);
export const ledgerPath = (project: Project): string => inHandoffs(project, 'ledger.json');
export const journalPath = (project: Project): string => inHandoffs(project, 'journal.json');
export const handoffLock = (project: Project): string => join(project.vault, 'locks', 'handoff');

export function readLedger(project: Project): Ledger {
  return readJson(ledgerPath(project), ledgerSchema) ?? { handoffs: [], rawCopies: [] };
}

/** Newest first. */
export function listHandoffs(project: Project): Handoff[] {
  return readLedger(project).handoffs;
}

/** The wake-up text of the session's latest handoff. */
export function handoffText(project: Project, session: string): string | null {
  const handoff = listHandoffs(project).find((each) => each.session === session);
  return handoff ? readText(inHandoffs(project, handoff.file)) : null;
}
