import { cpSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import * as z from 'zod';
import { dataFolder } from '../../store/data-folder.js';
import { writeAtomic } from '../../store/disk/write.js';
import { runGit } from '../../store/project/git.js';
import { defineOperation, receipt } from '../operation.js';

/** Where the sample chat's links point before they are made to point at the copy. */
const SAMPLE_URI = 'file:///projects/lantern-shop';

export const createSample = defineOperation({
  summary: "Make a small project with a chat about it, for trying Baton. It goes in Baton's data folder.",
  readOnly: false,
  input: z.object({}),
  commandLine: { examples: ['sample'] },
  run() {
    const shipped = fileURLToPath(new URL('../media/sample', import.meta.url));
    const folder = join(dataFolder(), 'sample', 'lantern-shop');
    const transcript = join(folder, 'Fix double charges.md');
    if (!existsSync(transcript)) {
      mkdirSync(dataFolder(), { recursive: true, mode: 0o700 });
      cpSync(join(shipped, 'project'), folder, { recursive: true, force: false });
      // A repository of its own keeps the sample apart from any that lies around it.
      const author = [
        '-c',
        'user.name=Baton sample',
        '-c',
        'user.email=sample@example.com',
        '-c',
        'commit.gpgSign=false',
      ];
      if (runGit(folder, ['init', '-q', '-b', 'main']) !== null) {
        runGit(folder, ['add', '-A']);
        runGit(folder, [...author, 'commit', '-q', '--no-verify', '-m', 'Claim each payment event before handling it']);
      }
      writeAtomic(
        transcript,
        readFileSync(join(shipped, 'chat.md'), 'utf8').replaceAll(SAMPLE_URI, pathToFileURL(folder).href),
      );
    }
    return { receipt: receipt(`sample project saved to ${folder}`), folder, transcript };
  },
  render: ({ receipt }) => `${receipt}\nIn that folder, try: baton reincarnate "Make refunds idempotent too"`,
});
