// Links and staged items as they are listed. Neither form holds a key.
import { changesSince, historyOf, verifyChain, type HistoryEntry } from '../../core/link/chain.js';
import { renderChanges, type Change } from '../../core/link/diff.js';
import { hanging } from '../../core/link/entries.js';
import { visibleDeep } from '../../core/link/input.js';
import { counted } from '../../core/text/display.js';
import { frameRecord } from '../../core/text/frame.js';
import type { Copy } from '../../store/links/ledger.js';
import type { Staged } from '../../store/links/staging.js';
import { projectPath, type Project } from '../../store/project/project.js';
import type { Style } from '../operation.js';
import { renderHistory } from './wording.js';

export interface LinkOverview extends Omit<Copy, 'versions'> {
  objective: string;
  version: number;
  changedAt: string;
  /** What is not yet accepted, and the versions that brought it. */
  changes: Change[];
  returned: HistoryEntry[];
}

type Keyless<Item> = Item extends unknown ? Omit<Item, 'source' | 'destination'> : never;
export type StagedOverview = Keyless<Staged> & { target: string; retentionDays?: number | null };

export async function overviewOf(project: Project, { versions, ...copy }: Copy): Promise<LinkOverview> {
  const chain = await verifyChain(copy.id, versions);
  return {
    ...copy,
    file: copy.file && projectPath(project, copy.file),
    version: chain.head.sealed.version,
    changedAt: chain.head.sealed.createdAt,
    ...visibleDeep({
      objective: chain.head.state.objective,
      changes: changesSince(chain, copy.accepted),
      returned: historyOf(chain).slice(copy.accepted),
    }),
  };
}

export function stagedOverview(item: Staged): StagedOverview {
  if (item.kind === 'contribution') {
    const { source, ...rest } = item;
    return { ...rest, target: 'file' in source ? source.file : source.server };
  }
  const { destination: to, ...rest } = item;
  return 'file' in to ? { ...rest, target: to.file } : { ...rest, target: to.server, retentionDays: to.retentionDays };
}

export function renderLinks(links: LinkOverview[], { strong, faint }: Style, withChanges: boolean): string {
  const lines = links.flatMap((link) => {
    const life = link.revoked ? 'revoked' : link.expiresAt && `expires ${link.expiresAt.slice(0, 10)}`;
    const news = link.changes.length ? `${counted(link.changes.length, 'change')} to accept` : 'nothing new';
    const diff = withChanges && link.changes.length ? [renderHistory(link.returned), renderChanges(link.changes)] : [];
    return [
      `${strong(link.name)} ${hanging(link.objective)}`,
      faint(`  ${[`v${link.version}`, link.server ?? link.file, life, news].filter(Boolean).join(' · ')}`),
      ...(link.problem ? [`  ${link.problem.message}`] : []),
      ...diff,
    ];
  });
  return links.length ? frameRecord(lines.join('\n')) : 'No links yet. Make one with `baton share`.';
}
