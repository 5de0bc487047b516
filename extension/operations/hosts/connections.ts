import { existsSync } from 'node:fs';
import * as z from 'zod';
import { listConnections } from '../../hosts/connections.js';
import { thisMachine } from '../../hosts/discovery/scope.js';
import { hosts } from '../../hosts/hosts.js';
import { installLauncher, launcherPath } from '../../hosts/setup/launcher.js';
import { defineOperation } from '../operation.js';

export const connections = defineOperation({
  summary: 'List the agent hosts, and where each is connected.',
  readOnly: true,
  input: z.object({}),
  run(_input, { project }) {
    const connected = listConnections(project);
    return {
      hosts: Object.values(hosts).map(({ id, name }) => ({
        id,
        name,
        levels: connected.filter(({ host }) => host === id).map(({ level }) => level),
      })),
    };
  },
});

export const refreshLauncher = defineOperation({
  summary: 'Point the launcher at this build, if any host was ever connected.',
  readOnly: false,
  input: z.object({}),
  run() {
    const installed = existsSync(launcherPath(thisMachine()));
    if (installed) installLauncher(thisMachine());
    return { installed };
  },
});
