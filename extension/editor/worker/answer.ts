import { homedir } from 'node:os';
import { Refusal } from '../../core/refusal.js';
import { listings } from '../../operations/catalog.js';
import type { Operation } from '../../operations/operation.js';
import { perform, type Caller } from '../../operations/perform.js';
import type { Answer, Request } from './protocol.js';
import { noFolder, untrusted } from './refusals.js';

export async function answer(
  { name, input, dir, trusted }: Request,
  { progress, signal, tune }: Pick<Caller, 'progress' | 'signal' | 'tune'>,
): Promise<Answer> {
  const listing = Object.hasOwn(listings, name) ? listings[name] : undefined;
  if (!listing) throw new Refusal('unknown_operation', `Baton has no operation "${name}". Reload the window.`);
  const operation = await listing.load();
  if (!trusted && !operation.readOnly) throw untrusted();
  const caller = { surface: 'editor', cwd: dir ?? homedir(), dir: dir ?? undefined, progress, signal, tune } as const;
  const output = await perform(dir ? operation : withoutProject(operation), input, caller);
  return { output, wrote: !operation.readOnly };
}

/** With no folder open, an operation runs as long as it does not ask for the project. */
function withoutProject(operation: Operation): Operation {
  const refuse = (): never => {
    throw noFolder();
  };
  return {
    ...operation,
    run: (input, context) => operation.run(input, Object.defineProperty(context, 'project', { get: refuse })),
  };
}
