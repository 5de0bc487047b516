// Everything that a command or a tool sends passes here. With approval on, it waits for a person instead.
import { randomUUID } from 'node:crypto';
import { canonicalJson } from '../../core/link/chain.js';
import { contributionSchema } from '../../core/link/contribution.js';
import { diffStates } from '../../core/link/diff.js';
import { loadVerified, propose, withChangesFramed } from '../../core/link/exchange.js';
import { outgoing } from '../../core/link/input.js';
import type { LinkState } from '../../core/link/state.js';
import { AWAITING_APPROVAL } from '../../core/link/tools.js';
import { refuseExisting } from '../../store/links/handoff-file.js';
import { changeStaging, type Destination, type Source, type Staged } from '../../store/links/staging.js';
import { readUserSettings } from '../../store/user-settings.js';
import { receipt, type Context } from '../operation.js';
import { contributeNow, publishWithKeyring, type Committed, type Created } from './publish.js';
import { carrierOf } from './source.js';

export interface Waiting {
  receipt: string;
  status: typeof AWAITING_APPROVAL;
  url: null;
  version: null;
}

const ticketFor = ({ agent, surface }: Context): Pick<Staged, 'ticket' | 'author' | 'stagedAt'> => ({
  ticket: randomUUID(),
  author: agent ?? (surface === 'cli' ? 'Baton CLI' : 'An agent'),
  stagedAt: new Date().toISOString(),
});

async function stage({ project }: Context, item: Staged): Promise<Waiting> {
  const content = (staged: Staged): string => canonicalJson({ ...staged, ticket: '', stagedAt: '' });
  await changeStaging(project, (staging) => {
    // An agent that asks again must not make the person approve twice.
    const repeated = staging.waiting.find((other) => content(other) === content(item));
    if (!repeated) staging.waiting.push(item);
    if (item.kind === 'handoff') staging.last = { ticket: (repeated ?? item).ticket };
  });
  const message = `nothing sent yet: the ${item.kind} awaits approval in the editor, under "Baton: Shared Links"`;
  return { receipt: receipt(message), status: AWAITING_APPROVAL, url: null, version: null };
}

export async function submitHandoff(
  context: Context,
  state: LinkState,
  destination: Destination,
): Promise<Created | Waiting> {
  const item = { kind: 'handoff', ...ticketFor(context), state, destination } as const;
  if ('file' in destination) refuseExisting(destination.file);
  if (readUserSettings().requireApproval) return stage(context, item);
  const created = await publishWithKeyring(context.project, item);
  await changeStaging(context.project, (staging) => (staging.last = { id: created.id }));
  return created;
}

export function submitContribution(context: Context, source: Source, given: unknown): Promise<Committed | Waiting> {
  return sendOrStage(context, source, given).catch((error: unknown) => {
    throw withChangesFramed(error);
  });
}

async function sendOrStage(context: Context, source: Source, given: unknown): Promise<Committed | Waiting> {
  const contribution = outgoing(contributionSchema, given);
  const ticket = ticketFor(context);
  if (!readUserSettings().requireApproval) return contributeNow(source, contribution, ticket.author);
  const handoff = await loadVerified(carrierOf(source));
  const { state } = await propose(handoff, contribution, ticket.author);
  const shown = { objective: state.objective, changes: diffStates(handoff.head.state, state) };
  return stage(context, { kind: 'contribution', ...ticket, source, contribution, ...shown });
}
