export interface Block {
  kind: 'prompt' | 'agent' | 'banner' | 'compaction' | 'status';
  /** With the opening sign blanked, so that columns keep their places. */
  lines: string[];
  /** The lines from the first `⎿` on. */
  result: string[];
}

export const BANNER = /Claude Code v\d+\.\d|Welcome to Claude Code/;
const TOOLS =
  'Bash|PowerShell|Read|Write|Update|Create|Edit|MultiEdit|NotebookEdit|Search|Glob|Grep|List|Fetch|WebFetch|Web Search|WebSearch|Task|Agent|Explore|Plan|Skill|BashOutput|Task Output|Kill Shell';
/** Prose can look like a call, so only known names count, and MCP tools by their suffix. */
export const CALL = new RegExp(`^ {0,2}(${TOOLS}|[\\w.:-]{1,60} - [\\w .-]{1,80} \\(MCP\\))\\(`);
const STATUS = /^(?:[∴✻✽✶✳✢※] |─{20}|[╭╰│])|^ {0,2}[A-Z].{0,200}\(ctrl\+[or] to expand\)$/;
/** Tool calls folded into one line, which a full-screen terminal prints without the hint to expand it. */
const FOLDED =
  /^ {2}(?:(?:[Rr]an|[Rr]ead|[Ll]isted|[Ss]earched for) \d+ (?:shell command|file|director|pattern)\w{0,3}(?:, |$)){1,6}$/;

export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  const lines = text.split('\n');
  lines.forEach((line, n) => {
    const last = blocks.at(-1);
    const afterBlank = !lines[n - 1];
    const kind = kindOf(line, afterBlank, last);
    if (kind) blocks.push({ kind, lines: [line.replace(/^[>❯●⏺] /, '  ')], result: [] });
    else if (!last) return;
    else if (/^ {0,4}⎿/.test(line)) last.result.push(line.replace(/^ *⎿ {0,2}/, ''));
    else if (last.result.length === 0) last.lines.push(line);
    // Prose can resume under a result without a sign of its own.
    else if (afterBlank && /^ {2}\S/.test(line)) blocks.push({ kind: 'agent', lines: [line], result: [] });
    else last.result.push(line.replace(/^ {1,5}/, ''));
  });
  return blocks;
}

function kindOf(line: string, afterBlank: boolean, last: Block | undefined): Block['kind'] | undefined {
  const typing = last?.kind === 'prompt' && last.result.length === 0;
  if (/^[●⏺] /.test(line)) return 'agent';
  if (/^[>❯] /.test(line)) return typing && !afterBlank ? undefined : 'prompt';
  if (/^(?:[═=✻]+ )Conversation compacted/.test(line)) return 'compaction';
  if (line.length < 300 && BANNER.test(line) && /[▐╭│]/.test(line)) return 'banner';
  if (last?.kind === 'banner' && !afterBlank) return undefined;
  if (afterBlank && !typing && CALL.test(line)) return 'agent';
  if (afterBlank && FOLDED.test(line)) return 'status';
  return afterBlank && STATUS.test(line) && !(typing && /^[─╭╰│]/.test(line)) ? 'status' : undefined;
}
