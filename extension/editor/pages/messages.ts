// What a page and the extension say to each other. `body` carries the messages of one page alone.
import * as z from 'zod/mini';
import type { Fix } from '../shell/fixes.js';

export const toHostSchema = z.lazy(() =>
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('ready') }),
    z.object({
      type: z.literal('call'),
      id: z.number(),
      name: z.string(),
      input: z.unknown(),
      project: z.optional(z.string()),
    }),
    z.object({ type: z.literal('cancel'), id: z.number() }),
    z.object({ type: z.literal('command'), command: z.string(), args: z.array(z.unknown()) }),
    z.object({ type: z.literal('fix'), reason: z.string() }),
    z.object({ type: z.literal('openFile'), path: z.string(), line: z.optional(z.int()) }),
    z.object({ type: z.literal('copy'), text: z.string() }),
    z.object({ type: z.literal('own'), body: z.unknown() }),
  ]),
);

export type ToHost = z.infer<typeof toHostSchema>;

export interface PageRefusal {
  reason: string;
  message: string;
  fix?: Fix;
}

export interface Workspace {
  /** The current folder's name. Null in a window that has none. */
  folder: string | null;
  multiRoot: boolean;
  trusted: boolean;
}

export type ToPage =
  | { type: 'done'; id: number; output: object }
  | { type: 'refused'; id: number; refusal: PageRefusal }
  | { type: 'changed'; workspace: Workspace }
  | { type: 'own'; body: unknown };

/** A place in the Baton panel: a tab's id and that tab's own parameters. */
export interface Route {
  tab: string;
  params?: Record<string, string | number | undefined>;
}
