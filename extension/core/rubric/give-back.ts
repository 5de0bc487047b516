import { frameRecord } from '../text/frame.js';
import { fitsBudget } from '../text/tokens.js';
import type { Check } from './audit.js';
import { inertLine, quoted } from './inert.js';

export function checkLine({ kind, text, context }: Check): string {
  if (kind !== 'anchor') return inertLine(text);
  return `\`${inertLine(text).replaceAll('`', '')}\`${context && `, as in ${quoted(context, 200)}`}`;
}

/** The lost items as a record for the agent, as many as fit. Empty when there are none. */
export function giveBack(checks: Check[], wasChecked: boolean, budget: number): string {
  const heading = wasChecked
    ? 'From before the compaction, and missing from its summary:'
    : 'From before the compaction, in case its summary lacks them:';
  const compose = (lines: string[]): string => frameRecord([heading, ...lines].join('\n'));
  const lines: string[] = [];
  for (const check of checks.filter(({ survived }) => !survived)) {
    const line = `- ${checkLine(check)}`;
    if (fitsBudget(compose([...lines, line]), budget)) lines.push(line);
  }
  return lines.length ? compose(lines) : '';
}
