import { existsSync } from 'node:fs';
import type { Project } from '../store/project/project.js';
import { thisMachine } from './discovery/scope.js';
import type { HostId, Target } from './host.js';
import { hosts } from './hosts.js';
import { launcherPath } from './setup/launcher.js';
import { isConnected, targetFor } from './setup/plan.js';

export interface Connection {
  host: HostId;
  name: string;
  level: Target['level'];
  /** False when the launcher that the host's settings name is gone. Connecting again restores it. */
  working: boolean;
}

export function listConnections(project: Project): Connection[] {
  const working = existsSync(launcherPath(thisMachine()));
  return (['project', 'user'] as const).flatMap((level) =>
    Object.values(hosts)
      .filter((host) => isConnected(host, targetFor(project, level)))
      .map(({ id, name }) => ({ host: id, name, level, working })),
  );
}
