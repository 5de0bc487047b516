import { concernsFile, type Line } from '../../core/records/line.js';
import { recordLine } from '../../core/records/lines.js';
import { durableLines, isOnBranch, latestCheckpoints, looseNotes, openLines } from '../../core/records/standing.js';
import { projectPath, type Project } from '../project/project.js';
import { currentBranch } from '../project/repository.js';
import { listRecords } from './list.js';

/** What a briefing should carry: where the branch's last stated checkpoint left off, loose notes, and all that lasts. */
export function statedLines(project: Project, options: { branch?: string | null } = {}): Line[] {
  const branch = options.branch ?? currentBranch(project.repository);
  const { records } = listRecords(project);
  const [latest] = latestCheckpoints(records, branch);
  const open = latest && !latest.automatic && isOnBranch(latest, branch) ? openLines(latest) : [];
  return [...open, ...looseNotes(records, branch).map(recordLine), ...durableLines(records)];
}

/** The stated dead ends, decisions and memories that concern a file, newest first. */
export function linesForFile(project: Project, path: string): Line[] {
  return durableLines(listRecords(project).records).filter((line) => concernsFile(line, projectPath(project, path)));
}

export function deadEndsForFile(project: Project, path: string): Line[] {
  return linesForFile(project, path).filter(({ kind }) => kind === 'dead-end');
}
