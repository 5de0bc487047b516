import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Version } from '../../core/link/chain.js';
import type { Carrier } from '../../core/link/exchange.js';
import { LARGEST_FILE, notAHandoffFile, renderFile, textCarrier } from '../../core/link/file.js';
import { Refusal } from '../../core/refusal.js';
import { dataFolder } from '../data-folder.js';
import { withLock } from '../disk/lock.js';
import { readText } from '../disk/read.js';
import { OWNER_ONLY, writeAtomic } from '../disk/write.js';
import { hideFromGit } from '../project/privacy.js';
import { isWithin, projectPath, type Project } from '../project/project.js';

export function fileCarrier(given: string): Carrier {
  const path = realpathSync(given);
  const read = (): string => {
    const found = statSync(path);
    if (!found.isFile() || found.size > LARGEST_FILE) throw notAHandoffFile();
    return readText(path) ?? '';
  };
  const carrier = textCarrier(read, (text) => writeAtomic(path, text, statSync(path).mode));
  return {
    ...carrier,
    append(version) {
      const lock = join(dataFolder(), 'links', 'locks', createHash('sha256').update(path).digest('hex').slice(0, 2));
      mkdirSync(lock, { recursive: true, mode: 0o700 });
      return withLock(lock, () => carrier.append(version));
    },
  };
}

export function refuseExisting(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })) {
    throw new Refusal('file_exists', `${path} exists and was left alone. Choose another name.`);
  }
}

/** The project must be adopted. */
export async function createHandoffFile(project: Project, path: string, first: Version): Promise<void> {
  refuseExisting(path);
  if (isWithin(project.root, path)) await hideFromGit(project, [projectPath(project, path)], 'private');
  writeAtomic(path, await renderFile(first.id, [first]), OWNER_ONLY);
}
