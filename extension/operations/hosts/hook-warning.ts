import { resolve } from 'node:path';
import { concernsFile, minedLine } from '../../core/records/line.js';
import { frameRecord } from '../../core/text/frame.js';
import { cutMiddle } from '../../core/text/tokens.js';
import { isFirstTime } from '../../hosts/hooks/once.js';
import { minedItems } from '../../store/mining/items.js';
import { projectPath } from '../../store/project/project.js';
import { deadEndsForFile } from '../../store/records/stated.js';
import type { HookCall } from './hook.js';

const MOST_DEAD_ENDS = 5;
const TOKENS_EACH = 150;

/** Tells the agent, once a session, what was ruled out in the files that it is about to change. */
export function warnOfDeadEnds({ project, payload }: HookCall): string | null {
  const mined = minedItems(project)
    .filter(({ kind }) => kind === 'dead-end')
    .map(minedLine);
  const warnings = payload.files.flatMap((named) => {
    const file = projectPath(project, resolve(payload.folder ?? project.root, named));
    return [...deadEndsForFile(project, file), ...mined.filter((line) => concernsFile(line, file))]
      .slice(0, MOST_DEAD_ENDS)
      .map(({ id, text, source }) => ({ id, line: `- ${file}: ${cutMiddle(text, TOKENS_EACH)} (${source})` }));
  });
  const lines = warnings
    .slice(0, 2 * MOST_DEAD_ENDS)
    .filter(({ id }) => isFirstTime(project, payload.session ?? '', id))
    .map(({ line }) => line);
  return lines.length ? frameRecord(`Already tried here, and ruled out:\n${lines.join('\n')}`) : null;
}
