// Reads an operation's input schema as command-line fields.
import type * as z from 'zod';
import type { Operation } from '../operations/operation.js';

export interface Field {
  name: string;
  /** In kebab case, without dashes. */
  flag: string;
  description: string;
  required: boolean;
  kind: 'switch' | 'list' | 'number' | 'text';
  choices: string[];
  fallback: unknown;
}

/** Looks through `optional`, `default`, `nullable` and transforms. */
function innermost(schema: z.ZodType): z.ZodType {
  const { innerType, in: source } = schema.def as { innerType?: z.ZodType; in?: z.ZodType };
  const inner = innerType ?? source;
  return inner ? innermost(inner) : schema;
}

const KINDS: Partial<Record<string, Field['kind']>> = { boolean: 'switch', array: 'list', number: 'number' };

export function fieldsOf({ input, commandLine }: Operation): Field[] {
  return Object.entries(input.shape as Record<string, z.ZodType>).map(([name, schema]) => {
    const inner = innermost(schema);
    const absent = schema.safeParse(undefined);
    return {
      name,
      flag: commandLine?.flags?.[name] ?? name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
      description: schema.description ?? inner.description ?? '',
      required: !absent.success,
      kind: KINDS[inner.def.type] ?? 'text',
      choices: inner.def.type === 'enum' ? (inner as z.ZodEnum).options.map(String) : [],
      fallback: absent.data,
    };
  });
}

/** A word that is no number stays text, so that the schema refuses it by name. */
export function fieldValue(field: Field, given: unknown): unknown {
  const numeric = field.kind === 'number' && typeof given === 'string' && given.trim() && !Number.isNaN(Number(given));
  return numeric ? Number(given) : given;
}
