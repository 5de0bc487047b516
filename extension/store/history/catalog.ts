// One file that lists every session, so that listing opens no session's folder. It is a journal: a change appends
// two lines whatever the history's size, and a process that has read it reads only the lines added since.
// The manifests are the truth. Where the journal is unsure, damaged or gone, they are read instead.
import { randomUUID } from 'node:crypto';
import { existsSync, fstatSync } from 'node:fs';
import * as z from 'zod';
import { appendAt } from '../disk/append.js';
import { FORMAT_VERSION, listFolder, readAt, refuseNewer, withFile } from '../disk/read.js';
import { OWNER_ONLY, writeAtomic } from '../disk/write.js';
import { unlessDamaged } from './damage.js';
import { catalogPath, sessionsFolder, type HasVault } from './layout.js';
import { entrySchema, readManifest, type Entry } from './manifest.js';

const HEADER_BYTES = 200;
const SPARE_LINES = 400;
const headerSchema = z.object({ version: z.number() });
/** With no `entry`, the session is about to change. A null `entry` says that it is gone. */
const lineSchema = z.object({ id: z.string(), entry: entrySchema.nullish() });
type Line = z.infer<typeof lineSchema>;

interface Journal {
  /** Differs each time the file is written anew. Empty when the file is absent or damaged. */
  header: string;
  bytes: number;
  lines: number;
  entries: Map<string, Entry>;
  unsure: Set<string>;
}

const journals = new Map<string, Journal>();

export function readCatalog(project: HasVault): ReadonlyMap<string, Entry> {
  return currentJournal(project).entries;
}

/** Differs after any change to the catalog, and costs the same however long that is. */
export function catalogStamp(project: HasVault): string {
  const path = catalogPath(project);
  return existsSync(path) ? withFile(path, (file) => `${fstatSync(file).size} ${readHeader(file)}`) : '';
}

/** Runs `change`, which replaces or removes a session's manifest, and notes it. The caller holds the history lock. */
export function changeInCatalog(project: HasVault, id: string, change: () => Entry | null): void {
  const { header, lines, entries, unsure } = currentJournal(project);
  if (!header || unsure.size || lines > entries.size * 2 + SPARE_LINES) rewriteCatalog(project);
  append(project, { id }, { sync: true });
  // Losing this line only sends readers to the manifest.
  append(project, { id, entry: change() }, { sync: false });
}

/** Drops superseded lines, and with them the titles of removed sessions. The caller holds the history lock. */
export function rewriteCatalog(project: HasVault): void {
  const lines = [...readCatalog(project)].map(([id, entry]) => ({ id, entry }));
  const text = [{ version: FORMAT_VERSION, edition: randomUUID() }, ...lines].map(asLine).join('');
  writeAtomic(catalogPath(project), text, OWNER_ONLY);
}

const asLine = (value: object): string => `${JSON.stringify(value)}\n`;

function append(project: HasVault, line: Line, { sync }: { sync: boolean }): void {
  appendAt(catalogPath(project), currentJournal(project).bytes, [Buffer.from(asLine(line))], { sync });
}

function currentJournal(project: HasVault): Journal {
  const path = catalogPath(project);
  const known = journals.get(path);
  const journal = (existsSync(path) && withFile(path, (file) => readJournal(path, file, known))) || emptyJournal('');
  if (journal !== known) {
    for (const id of listFolder(sessionsFolder(project))) if (!journal.entries.has(id)) journal.unsure.add(id);
    journals.set(path, journal);
  }
  for (const id of journal.unsure) {
    const manifest = unlessDamaged(() => readManifest(project, id));
    if (manifest) journal.entries.set(id, { summary: manifest.summary, landmarks: manifest.landmarks });
    else journal.entries.delete(id);
  }
  return journal;
}

function emptyJournal(header: string): Journal {
  return { header, bytes: Buffer.byteLength(header), lines: 0, entries: new Map(), unsure: new Set() };
}

function readHeader(file: number): string {
  const start = readAt(file, 0, HEADER_BYTES).toString();
  return start.slice(0, start.indexOf('\n') + 1);
}

function readJournal(path: string, file: number, known: Journal | undefined): Journal | null {
  const header = readHeader(file);
  const version = parseLine(header, headerSchema)?.version;
  if (version === undefined) return null;
  refuseNewer(path, version);
  const { size } = fstatSync(file);
  const journal = known?.header === header && known.bytes <= size ? known : emptyJournal(header);
  const added = readAt(file, journal.bytes, size - journal.bytes);
  const whole = added.subarray(0, added.lastIndexOf('\n') + 1);
  for (const text of whole.toString().split('\n').slice(0, -1)) {
    const line = parseLine(text, lineSchema);
    if (!line) return null;
    if (line.entry === undefined) journal.unsure.add(line.id);
    else journal.unsure.delete(line.id);
    if (line.entry) journal.entries.set(line.id, line.entry);
    else journal.entries.delete(line.id);
    journal.lines++;
  }
  journal.bytes += whole.length;
  return journal;
}

function parseLine<T>(text: string, schema: z.ZodType<T>): T | null {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}
