// A handoff as a file: sealed like a link, but not encrypted, so that any person or agent can read it.
import * as z from 'zod';
import { describeFaults } from '../records/record.js';
import { Refusal } from '../refusal.js';
import { canonicalJson, verifyChain, versionSchema, type Version } from './chain.js';
import type { Carrier, Handoff } from './exchange.js';
import { brokenSeal } from './faults.js';
import { jsonIn, visibleDeep } from './input.js';
import { idSchema, LINK_FORMAT, refuseNewerLink } from './wire.js';

export const LARGEST_FILE = 32 * 2 ** 20;
const KIND = 'baton-handoff';
const formatSchema = z.object({ format: z.int() });
const fileSchema = formatSchema.extend({
  kind: z.literal(KIND),
  id: idSchema,
  state: z.unknown(),
  versions: z.array(versionSchema),
});

export const fileNameOf = (id: string): string => `handoff-${id.slice(0, 8)}.baton.json`;

export const notAHandoffFile = (): Refusal =>
  new Refusal('invalid_file', 'That is not a handoff file. Make one with `baton share --file`, or download one.');

const damaged = (cause: string): Refusal =>
  new Refusal('damaged_file', `The handoff file is damaged (${cause}). Get a fresh copy.`);

export async function renderFile(id: string, versions: Version[]): Promise<string> {
  const { head } = await verifyChain(id, versions);
  // The latest state stands first, for a reader who has no Baton.
  return `${JSON.stringify({ kind: KIND, format: LINK_FORMAT, id, state: head.state, versions }, null, 2)}\n`;
}

export async function parseFile(text: string): Promise<Handoff> {
  const json = jsonIn(text);
  if (!text.includes(`"${KIND}"`)) throw notAHandoffFile();
  if (json === undefined) throw damaged('it is not valid JSON');
  refuseNewerLink(formatSchema.safeParse(json).data?.format ?? LINK_FORMAT);
  const file = fileSchema.safeParse(json);
  if (!file.success) throw damaged(visibleDeep(describeFaults(file.error)).slice(0, 300));
  const chain = await verifyChain(file.data.id, file.data.versions);
  const edited = canonicalJson(file.data.state) !== canonicalJson(chain.head.state);
  return { ...chain, mismatch: chain.mismatch ?? (edited ? brokenSeal(chain.steps.length) : null), expiresAt: null };
}

export const versionsOf = ({ steps }: Handoff): Version[] => steps.map(({ sealed }) => sealed);

/** The caller keeps other writers out while `append` runs. */
export function textCarrier(read: () => string, write: (text: string) => void): Carrier {
  return {
    load: async () => parseFile(read()),
    async append(version) {
      const handoff = await parseFile(read());
      if (handoff.head.sealed.seal !== version.parent) return false;
      write(await renderFile(handoff.id, [...versionsOf(handoff), version]));
      return true;
    },
  };
}
