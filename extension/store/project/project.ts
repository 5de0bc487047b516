import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Refusal } from '../../core/refusal.js';
import { layoutUnder } from './layout.js';
import { PROJECT_SETTINGS_FILE, readProjectSettings, type ProjectSettings } from './project-settings.js';
import { ancestors, findRepository } from './repository.js';
import {
  checkVaultVersion,
  establishVault,
  hasPointer,
  locateVault,
  vaultExists,
  type Place,
} from './vault-location.js';

export interface Project extends Place {
  settings: ProjectSettings;
  /** Absolute path of the vault. It exists once the project is adopted. */
  vault: string;
}

/** The repository around `start`, or a nearer folder that is a project of its own, else `start` itself. */
export function findProjectRoot(start: string): string {
  const repository = findRepository(resolve(start));
  for (const root of ancestors(resolve(start))) {
    if (root === repository?.top || existsSync(join(root, PROJECT_SETTINGS_FILE))) return root;
    // The home folder may be a project, but the folders under it are not part of it.
    if (root !== homedir() && hasPointer({ root, repository, layout: layoutUnder(null) })) return root;
  }
  return resolve(start);
}

/** Writes nothing. */
export function openProject(folder: string): Project {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Refusal('no_project', `${folder} is not a folder. Name the project's folder with --dir.`);
  }
  const root = realpathSync(folder);
  const settings = readProjectSettings(root);
  const place = { root, repository: findRepository(root), layout: layoutUnder(settings.folder) };
  const vault = locateVault(place);
  checkVaultVersion(vault);
  return { ...place, settings, vault };
}

/** Whether the user has acted or agreed in this project. Until then nothing may be written for it. */
export function isAdopted(project: Project): boolean {
  return vaultExists(project.vault);
}

/** Call before the first write for a project, and only on its user's action. */
export function adopt(project: Project): void {
  if (!project.repository) pathInside(project, project.layout.continuity);
  establishVault(project, project.vault);
}

export function isWithin(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** The absolute form of a project path. Refused when it leads out of the project, by `..` or by a symbolic link. */
export function pathInside({ root }: Pick<Project, 'root'>, path: string): string {
  const absolute = resolve(root, path);
  const existing = [...ancestors(absolute)].find(isPresent) ?? root;
  if (isWithin(root, absolute) && existsSync(existing) && isWithin(root, realpathSync(existing))) return absolute;
  throw new Refusal(
    'outside_project',
    `${path} leads outside the project. Remove the link, or run \`baton config set folder .baton\`.`,
  );
}

function isPresent(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

/** Relative to the project and with `/` when it lies inside; else unchanged. */
export function projectPath({ root }: Pick<Project, 'root'>, path: string): string {
  return isAbsolute(path) && isWithin(root, path) ? relative(root, path).replaceAll(sep, '/') : path;
}
