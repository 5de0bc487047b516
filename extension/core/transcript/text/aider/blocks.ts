export interface Block {
  speaker: 'user' | 'aider' | 'model';
  lines: string[];
}

export const CONFIRMATION = /^.{0,600}\? \(Y\)es\/\(N\)o.{0,80}\[(?:Yes|No)\]:/;
const INPUT = /^####(?: |$)/;
const OUTPUT = /^>(?: |$)/;
const SURE_OUTPUT = /^> (?:Tokens: |Applied edit to |Commit [\da-f]{7}|Aider v\d)/;
const OWN_HEADING = /^#### (?:\d+\. |\*\*|`|\S+\.\w{1,6}:? *$)/;

/**
 * Splits a session by speaker. aider ends its own and the user's lines with two spaces, which tells them from the
 * model's headings and quotes. Where an editor trimmed those, a prompt is known by following aider's own output.
 */
export function blocksOf(session: string): Block[] {
  const reportsTokens = /^> Tokens: /m.test(session);
  const blocks: Block[] = [];
  const lines = session.split('\n');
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

function endsInput(first: string, next: string): boolean {
  if (first.startsWith('# Question:')) return false;
  if (CONFIRMATION.test(first)) return true;
  return /^\/[a-z-]+(?: |$)/.test(first) || /^\/[a-z-]+(?: |$)/.test(next) || first === next;
}
