// What the page has open, and everything that can be done to it. The forms and the tools both act through here.
import { linkUrl, parseLink, type Address } from '../../extension/core/link/address.js';
import { firstVersion } from '../../extension/core/link/chain.js';
import { newCredentials } from '../../extension/core/link/cipher.js';
import { contributionSchema, type Contribution } from '../../extension/core/link/contribution.js';
import { diffStates, type Change } from '../../extension/core/link/diff.js';
import { commit, loadVerified, propose, type Carrier, type Handoff } from '../../extension/core/link/exchange.js';
import { LARGEST_FILE, notAHandoffFile, textCarrier } from '../../extension/core/link/file.js';
import { outgoing } from '../../extension/core/link/input.js';
import { createLink, remoteCarrier, revokeLink } from '../../extension/core/link/remote.js';
import { stateSchema, type LinkState } from '../../extension/core/link/state.js';
import { AWAITING_APPROVAL, type LinkSettings } from '../../extension/core/link/tools.js';
import type { Retention } from '../../extension/core/link/wire.js';
import { Refusal } from '../../extension/core/refusal.js';
import { keepOwnerToken, ownerTokenOf, readSettings, saveSettings, seenVersions } from './memory.js';

export interface Opened {
  kind: 'opened';
  handoff: Handoff;
  carrier: Carrier;
  /** Null for a file. */
  address: Address | null;
}
export type Place = { kind: 'home' } | { kind: 'loading' } | { kind: 'failed'; refusal: Refusal } | Opened;

export type Staged = { author: string } & (
  | { kind: 'handoff'; state: LinkState; retentionDays: Retention }
  | { kind: 'contribution'; contribution: Contribution; changes: Change[] }
);

export interface Outcome {
  status: 'created' | 'committed' | typeof AWAITING_APPROVAL;
  version?: number;
  url?: string;
  expiresAt?: string | null;
}

export const refusalOf = (error: unknown): Refusal =>
  error instanceof Refusal ? error : new Refusal('internal_error', `The page failed: ${String(error)}. Reload it.`);

export class Desk {
  place: Place = { kind: 'loading' };
  staged: Staged[] = [];
  /** The link that this page made. */
  created: Outcome | null = null;
  /** An opened file has versions that are not downloaded yet. */
  unsaved = false;
  /** Counts moves, so that a slow answer for an earlier address is dropped. */
  private visit = 0;

  constructor(readonly redraw: () => void) {}

  async followAddress(): Promise<void> {
    this.moveTo({ kind: 'loading' });
    await this.show(() => {
      if (!isSecureContext) {
        throw new Refusal(
          'insecure_page',
          'A browser decrypts only over HTTPS or on localhost. Use either, or `baton open`.',
        );
      }
      if (location.pathname === '/') return { kind: 'home' };
      const address = parseLink(location.href);
      return opened(remoteCarrier(address, seenVersions), address);
    });
  }

  async openFile(file: File): Promise<void> {
    if (file.size > LARGEST_FILE) throw notAHandoffFile();
    let text = await file.text();
    const carrier = textCarrier(
      () => text,
      (next) => {
        text = next;
        this.unsaved = true;
      },
    );
    this.moveTo(await opened(carrier, null));
  }

  /** Fetches what is open again. */
  async refresh(): Promise<Opened> {
    const { carrier, address } = this.requireOpened();
    await this.show(() => opened(carrier, address));
    return this.requireOpened();
  }

  requireOpened(): Opened {
    if (this.place.kind === 'opened') return this.place;
    this.requireHome();
    throw new Refusal('wrong_page', 'No handoff is open here. Go to its link, or make one with stage_handoff.');
  }

  async submitHandoff(given: unknown, retentionDays: Retention, author: string): Promise<Outcome> {
    this.requireHome();
    const item = { kind: 'handoff', state: outgoing(stateSchema, given), retentionDays, author } as const;
    return readSettings().requireApproval ? this.stage(item) : this.send(item);
  }

  async submitContribution(given: unknown, author: string): Promise<Outcome> {
    const contribution = outgoing(contributionSchema, given);
    const handoff = await loadVerified((await this.refresh()).carrier);
    const changes = diffStates(handoff.head.state, (await propose(handoff, contribution, author)).state);
    const item = { kind: 'contribution', contribution, changes, author } as const;
    return readSettings().requireApproval ? this.stage(item) : this.send(item);
  }

  /** For a person's click alone, as is lowering the gate with `changeSettings`. */
  async approve(item: Staged): Promise<void> {
    await this.send(item);
    this.decline(item);
  }

  decline(item: Staged): void {
    this.staged = this.staged.filter((other) => other !== item);
    this.redraw();
  }

  changeSettings(change: Partial<LinkSettings>): void {
    saveSettings({ ...readSettings(), ...change });
    this.redraw();
  }

  async revoke({ server, id }: Address): Promise<void> {
    await revokeLink(server, id, ownerTokenOf(id) ?? '');
    this.created = null;
    this.moveTo({
      kind: 'failed',
      refusal: new Refusal('revoked', 'You revoked this link. Its versions are deleted.'),
    });
  }

  private requireHome(): void {
    if (this.place.kind === 'loading') throw new Refusal('not_ready', 'The page is still loading. Try again shortly.');
    if (this.place.kind === 'failed') throw this.place.refusal;
    if (this.place.kind === 'opened') {
      throw new Refusal(
        'wrong_tool',
        'A handoff is open here. Add to it with stage_contribution, or go to / for a new one.',
      );
    }
  }

  private stage(item: Staged): Outcome {
    // Each card stays as it was shown: a later call cannot change what a click approves.
    if (!this.staged.some((other) => JSON.stringify(other) === JSON.stringify(item))) this.staged.push(item);
    this.redraw();
    return { status: AWAITING_APPROVAL };
  }

  private async send(item: Staged): Promise<Outcome> {
    if (item.kind === 'contribution') {
      const { carrier } = this.requireOpened();
      try {
        return { status: 'committed', version: (await commit(carrier, item.contribution, item.author)).version };
      } finally {
        // The write's own outcome is the answer, even if the page cannot be brought up to date.
        await this.refresh().catch(() => undefined);
      }
    }
    const link = { ...newCredentials(), server: location.origin };
    const first = await firstVersion(link.id, item.state, item.author);
    const { expiresAt } = await createLink(link, first, item.retentionDays, seenVersions);
    keepOwnerToken(link.id, link.ownerToken);
    const created: Outcome = { status: 'created', url: linkUrl(link), version: 1, expiresAt };
    this.created = created;
    history.pushState(null, '', created.url);
    await this.followAddress();
    return created;
  }

  private moveTo(place: Place): void {
    this.visit++;
    this.staged = [];
    this.unsaved = false;
    this.place = place;
    this.redraw();
  }

  private async show(find: () => Place | Promise<Place>): Promise<void> {
    const { visit } = this;
    let place: Place;
    try {
      place = await find();
    } catch (error) {
      const refusal = refusalOf(error);
      // A passing fault must not take away what is being read or typed.
      if (this.place.kind === 'opened' && ['server_unreachable', 'rate_limited'].includes(refusal.reason))
        throw refusal;
      place = { kind: 'failed', refusal };
    }
    if (visit !== this.visit) return;
    this.place = place;
    this.redraw();
  }
}

async function opened(carrier: Carrier, address: Address | null): Promise<Opened> {
  return { kind: 'opened', handoff: await carrier.load(), carrier, address };
}
