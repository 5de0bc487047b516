import type { Session, Turn } from '../transcript/session.js';

/** A fence longer than any run of backticks in the text, which therefore cannot close it. */
function fenced(text: string): string {
  const longest = (text.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${text}\n${fence}`;
}

function actionsOf({ edits, commands, errors }: Turn): { at: number; step: number; text: string }[] {
  return [
    ...edits.map((edit) => ({
      ...edit,
      text: [
        `*${edit.deleted ? 'Deleted' : 'Edited'} ${edit.path}*`,
        ...(edit.written ? [fenced(edit.written)] : []),
      ].join('\n'),
    })),
    ...commands.map((run) => ({
      ...run,
      text: `*Command (${run.status})*\n${fenced([`$ ${run.command}`, run.output].filter(Boolean).join('\n'))}`,
    })),
    ...errors.map((error) => ({ ...error, text: `*${error.tool} failed*\n${fenced(error.message)}` })),
  ].sort((a, b) => a.at - b.at || a.step - b.step);
}

export function renderTurn(turn: Turn): string {
  const parts = [`## Turn ${turn.index}: ${turn.role}${turn.timestamp ? ` (${turn.timestamp})` : ''}`];
  let said = 0;
  for (const { at, text } of actionsOf(turn)) {
    parts.push(turn.text.slice(said, at).trim(), text);
    said = at;
  }
  parts.push(turn.text.slice(said).trim());
  return `${parts.filter(Boolean).join('\n\n')}\n\n`;
}

/** A whole session as Markdown, a turn at a time, for a transcript whose own form is JSON. */
export function* renderRecorder({ title, turns, compactions }: Session): Generator<string> {
  yield `# Flight recorder: ${title ?? 'the whole session'}\n\n`;
  for (const turn of turns) {
    yield renderTurn(turn);
    for (const { summary } of compactions.filter((compaction) => compaction.turn === turn.index)) {
      yield `*The context was compacted here.*\n\n${summary ? `${fenced(summary)}\n\n` : ''}`;
    }
  }
}
