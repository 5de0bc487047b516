// Checks a checkpoint's "verified" claims against the commands that transcripts show.
import * as z from 'zod';
import { commandSchema, type Turn } from '../transcript/session.js';

export const runSchema = z.object({
  /** One simple command, without its wrappers and redirections. */
  command: z.string(),
  status: commandSchema.shape.status,
  turn: z.number(),
  at: z.string().nullable(),
});
export type Run = z.infer<typeof runSchema>;

const PROGRAM =
  /(?:^|\s)((?:npm|npx|pnpm|yarn|bunx?|deno|pytest|python3?|uv|poetry|tox|ruff|mypy|cargo|mvn|gradle|dotnet|jest|vitest|tsc|eslint|rspec|phpunit|composer|flutter|xcodebuild|cmake|ctest|bazel|terraform|kubectl|curl|\.\/[\w./-]+|(?:go|swift|mix|docker|bundle) (?:test|build|vet|run|compose|exec)|(?<=^|ran )make)(?=\s|:|$).*)/;
const PROSE =
  /\s(?:pass(?:es|ed|ing)?|succeed(?:s|ed)|works?|is|are|was|were|ok|green|clean|now|all|and|with|on|in|after|exits?|exited|returns?|shows?|prints?|gives?|runs|ran|[—–→-]|->|=>)(?=\W*(?:\s|$))|[,;:.](?:\s|$)|\s\(/i;

function plain(command: string): string {
  return command
    .replace(/\s\d?>>?\s?&?\S+/g, '')
    .replace(/["'()]/g, '')
    .trim()
    .replace(/\s+/g, ' ')
    .replace(
      /^(?:\w+=\S* |(?:sudo|time|nice|npx|bunx|uv run|poetry run|python3? -m|(?:ba|z)?sh -l?c|timeout \d+\w?) )+/,
      '',
    )
    .replace(/^(npm|pnpm|yarn|bun) run /, '$1 ');
}

const stepsOf = (command: string): string[] =>
  command
    .split(/&&|\|\||[;\n]/)
    .map((step) => plain(step.split('|')[0] ?? ''))
    .filter((step) => step && !/^(cd|echo|export|source)\b/.test(step));

export function runsIn(turns: Turn[]): Run[] {
  return turns.flatMap((turn) =>
    turn.commands.flatMap(({ command, status }) => {
      const steps = stepsOf(command.slice(0, 2000));
      // When a chain fails, the transcript does not say which step did.
      const known = status === 'failed' && steps.length > 1 ? 'unknown' : status;
      const whole = steps.length > 1 ? [{ command: steps.join(' && '), status }] : [];
      const runs = [...steps.map((step) => ({ command: step, status: known })), ...whole];
      return runs.map((run) => ({
        command: run.command.slice(0, 300),
        status: run.status,
        turn: turn.index,
        at: turn.timestamp,
      }));
    }),
  );
}

function claimedCommands(claim: string, runs: Run[]): string[] {
  const ran = (command: string): boolean => runs.some((run) => run.command === command);
  const quoted = [...claim.matchAll(/`([^`]+)`/g)].map(([, code = '']) => stepsOf(code).join(' && '));
  const commands = quoted.filter((code) => PROGRAM.test(code) || ran(code) || /^[a-z][\w-]* [\w-]/.test(code));
  if (quoted.length) return commands;
  const named = PROGRAM.exec(claim)?.[1];
  const command = stepsOf((named ?? claim).split(PROSE)[0] ?? '').join(' && ');
  return named || ran(command) ? [command] : [];
}

export type Doubt<R> = { command: string; run: R | null };

/** The claim's command when its last run failed or it never ran. Null for a claim that holds or names no command. */
export function doubtAbout<R extends Run>(claim: string, runs: R[]): Doubt<R> | null {
  const executed = runs.filter(({ status }) => status !== 'rejected');
  for (const command of claimedCommands(claim, runs)) {
    const same = executed.findLast((run) => run.command === command || run.command.startsWith(`${command} -`));
    const run = same ?? executed.findLast((run) => run.command.startsWith(`${command} `));
    const inSteps = command.split(' && ').every((step) => executed.some((run) => run.command === step));
    if (run ? run.status === 'failed' : !inSteps) return { command, run: run ?? null };
  }
  return null;
}
