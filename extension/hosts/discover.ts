import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Project } from '../store/project/project.js';
import { projectRoots } from '../store/project/vault-location.js';
import { filesUnder } from './discovery/peek.js';
import { thisMachine, type Scope } from './discovery/scope.js';
import { hosts } from './hosts.js';

export interface FoundTranscript {
  path: string;
  /** The name of the host or tool that wrote it. */
  host: string;
  modifiedMs: number;
  bytes: number;
  /** Whether its path marks it as a subagent's log. */
  subagent: boolean;
}

const SUBAGENT_PATH = /[\\/]subagents[\\/]|[\\/]agent-[^\\/]+\.jsonl$|[\\/]chats[\\/][^\\/]+[\\/]/;

export const scopeOf = (project: Project): Scope => ({ ...thisMachine(), roots: projectRoots(project) });

const specStoryFolder = (root: string): string => join(root, '.specstory', 'history');

/** This project's transcripts in the hosts' stores and in its own folders, newest first. Call only with consent. */
export function discoverTranscripts(project: Project): FoundTranscript[] {
  const scope = scopeOf(project);
  const found = [
    ...Object.values(hosts).flatMap((host) => describeFiles(host.findLogs(scope), host.name)),
    ...scope.roots.flatMap((root) => [
      ...describeFiles(filesUnder(specStoryFolder(root), /[\\/][^.\\/][^\\/]*\.md$/), 'SpecStory'),
      ...describeFiles(filesUnder(root, /[\\/]\.aider\.chat\.history\.md$/), 'aider'),
    ]),
  ];
  return [...new Map(found.map((each) => [each.path, each])).values()].sort((a, b) => b.modifiedMs - a.modifiedMs);
}

export function describeFiles(paths: string[], host: string): FoundTranscript[] {
  return paths.flatMap((path) => {
    const stat = statSync(path, { throwIfNoEntry: false });
    return stat ? [{ path, host, modifiedMs: stat.mtimeMs, bytes: stat.size, subagent: SUBAGENT_PATH.test(path) }] : [];
  });
}

/** Where new transcripts of this project can appear. A folder may not exist yet, or also hold other projects' logs. */
export function transcriptFolders(project: Project): { path: string; recursive: boolean }[] {
  const scope = scopeOf(project);
  return [
    ...Object.values(hosts).flatMap((host) => host.logFolders(scope).map((path) => ({ path, recursive: true }))),
    ...scope.roots.flatMap((root) => [root, specStoryFolder(root)].map((path) => ({ path, recursive: false }))),
  ];
}
