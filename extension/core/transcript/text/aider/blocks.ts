export interface Block {
  speaker: 'user' | 'aider' | 'model';
  lines: string[];
}

export const CONFIRMATION = /^.{0,600}\? \(Y\)es\/\(N\)o.{0,80}\[(?:Yes|No)\]:/;
const INPUT = /^####(?: |$)/;
const OUTPUT = /^>(?: |$)/;
const SURE_OUTPUT = /^> (?:Tokens: |Applied edit to |Commit [\da-f]{7}|Aider v\d)/;
const OWN_HEADING = /^#### (?:\d+\. |\*\*|`|\S+\.\w{1,6}:? *$)/;
const REPORT_START = /^## SearchReplaceNoExactMatch: /m;
const REPORT_END =
  /^The SEARCH section must exactly match .*(?:\s{1,9}# The other \d+ .*\s{1,9}Don't re-send them\.\s{1,9}Just reply with .*)?/gm;

/**
 * Splits a session by speaker. aider ends its own and the user's lines with two spaces, which tells them from the
 * model's headings and quotes. Where an editor trimmed those, a prompt is known by following aider's own output.
 */
export function blocksOf(session: string): Block[] {
  const reportsTokens = /^> Tokens: /m.test(session);
  const blocks: Block[] = [];
  const lines = withoutFailureReports(session).split('\n');
  // aider appends to a file that was reformatted meanwhile, so the spaces can begin in mid-session.
  const firstPadded = lines.findIndex((line) => line.startsWith('#### ') && line.endsWith('  '));
  const trimmed = firstPadded < 0 ? lines : lines.slice(0, firstPadded);
  const spaced = !trimmed.some((line, n) => INPUT.test(line) && INPUT.test(trimmed[n + 1] ?? ''));
  let afterBlank = true;
  lines.forEach((line, n) => {
    const last = blocks.at(-1);
    if (!line.trim()) {
      if (last?.speaker === 'model') last.lines.push('');
      afterBlank = true;
      return;
    }
    const padded = n >= trimmed.length;
    const reformatted = spaced && !padded;
    const marked = line.endsWith('  ') || n === lines.length - 1;
    const afterModel = last?.speaker === 'model';
    const mayBePrompt = !afterModel || (!reportsTokens && afterBlank && !OWN_HEADING.test(line) && !lines[n + 1]);
    let speaker: Block['speaker'] = 'model';
    if (INPUT.test(line) && (padded ? marked : mayBePrompt)) speaker = 'user';
    else if (OUTPUT.test(line) && (!afterModel || SURE_OUTPUT.test(line) || (padded ? marked : !reportsTokens)))
      speaker = 'aider';
    else if (last?.speaker === 'aider' && !afterBlank) speaker = 'aider';
    const text = (speaker === 'model' ? line : line.replace(/^(?:####|>) ?/, '')).trimEnd();
    // Prettier puts a blank line between the lines of one prompt.
    const newInput = speaker === 'user' && afterBlank && (!reformatted || endsInput(last?.lines[0] ?? '', text));
    if (last?.speaker === speaker && !newInput) last.lines.push(text);
    else blocks.push({ speaker, lines: [text] });
    afterBlank = false;
  });
  return blocks;
}

/** aider marks only the first line of its report on a failed edit, so the rest would pass for the model's. */
function withoutFailureReports(session: string): string {
  return session
    .split(REPORT_END)
    .map((part, n, parts) => {
      if (n === parts.length - 1) return part;
      const heading = part.lastIndexOf(' failed to match!');
      const start = part.slice(heading + 1).search(REPORT_START);
      return start < 0 ? part : part.slice(0, heading + 1 + start).trimEnd();
    })
    .join('');
}

function endsInput(first: string, next: string): boolean {
  if (first.startsWith('# Question:')) return false;
  if (CONFIRMATION.test(first)) return true;
  return /^\/[a-z-]+(?: |$)/.test(first) || /^\/[a-z-]+(?: |$)/.test(next) || first === next;
}
