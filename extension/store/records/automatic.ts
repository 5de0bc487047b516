import type { MinedItem } from '../../core/mining/item.js';
import { accountOf, hostOf, isWrittenBy, type Account } from '../../core/records/automatic.js';
import { ofKind, type StatedRecord } from '../../core/records/record.js';
import { redactDeep } from '../../core/text/redact.js';
import type { StoredSession } from '../../core/transcript/session.js';
import { listFolder } from '../disk/read.js';
import { readGitState } from '../project/git.js';
import type { Project } from '../project/project.js';
import { gitFields } from './git-fields.js';
import { automaticId, idOf, shortHash, vaultPlaces } from './places.js';
import { changeRecords } from './write.js';

const digestOf = ({ task, intent, state, next, failed, decisions, commands }: Account): string =>
  shortHash(JSON.stringify([task, intent, state, next, failed, decisions, commands]));

/**
 * One per session, updated in place. Null when the session is empty or wrote its own, and when a person has edited,
 * retired or deleted the automatic one.
 */
export async function saveAutomaticCheckpoint(
  project: Project,
  session: StoredSession,
  mined: MinedItem[],
): Promise<StatedRecord | null> {
  const account = accountOf(session, mined);
  if (!account) return null;
  const id = automaticId(session.id);
  return changeRecords(project, (writer) => {
    const checkpoints = ofKind(writer.records, 'checkpoint');
    if (checkpoints.some((checkpoint) => !checkpoint.retired && isWrittenBy(checkpoint, session))) return null;
    const earlier = checkpoints.find((checkpoint) => checkpoint.id === id);
    const unusable = [...listFolder(vaultPlaces(project).deleted), ...writer.broken.map(({ path }) => path)];
    if (earlier ? earlier.retired || earlier.digest !== digestOf(earlier) : unusable.some((name) => idOf(name) === id))
      return null;

    const created = new Date(session.updatedAt).toISOString();
    const digest = digestOf(redactDeep(account));
    if (earlier?.digest === digest && earlier.created === created) return earlier;
    const git = gitFields(readGitState(project));
    const fields = { ...account, ...git, branch: session.branch ?? git.branch, created, digest };
    if (earlier) return writer.change(earlier, { ...fields, updated: undefined });
    return writer.add(
      { kind: 'checkpoint', agent: hostOf(session), session: session.id, automatic: true, ...fields },
      id,
    );
  });
}
