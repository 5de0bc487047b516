export interface Block {
  kind: 'prompt' | 'agent' | 'shell' | 'banner' | 'compaction' | 'status';
  /** With the opening sign blanked, so that columns keep their places. */
  lines: string[];
  /** The lines from the first `⎿` on. */
  result: string[];
}

export const BANNER = /Claude Code v\d+\.\d|Welcome to Claude Code/;
const TOOLS =
  'Bash|PowerShell|Read|Write|Update|Create|Edit|MultiEdit|NotebookEdit|Search|Glob|Grep|List|Fetch|WebFetch|Web Search|WebSearch|Task|Agent|Explore|Plan|Skill|Artifact|BashOutput|Task Output|Kill Shell';
/** Prose can look like a call, so only known names count without a result, and MCP tools by their suffix. */
export const CALL = new RegExp(`^ {0,2}(${TOOLS}|[\\w.:-]{1,60} - [\\w .-]{1,80} \\(MCP\\))\\(`);
const STATUS = /^(?:[∴✻✽✶✳✢※] |─{20}|[╭╰│])|^ {0,2}[A-Z].{0,200}\(ctrl\+[or] to expand\)$/;
const COUNTED =
  /(?:[Rr]an|[Rr]ead|[Ll]isted|[Ss]earched for|[Ww]rote|[Rr]ecalled) \d+ (?:shell command|file|director|pattern|memor)\w{0,3}|[Cc]alled [\w.:-]{1,60}(?: \d+ times|(?=,| \(ctrl))/;
/** Tool calls folded into one line. The hint to expand it can wrap, and a full-screen terminal prints none. */
const FOLDED = new RegExp(
  `^(?: {2}|(?=.{0,300}\\(ctrl))(?:(?:${COUNTED.source})(?:, )?){1,8}(?: \\(ctrl\\+[or](?: to(?: expand\\))?)?)?$`,
);
/** The host can print these directly under the agent's last line. */
const TRAILER = /^ {0,2}[A-Z][^.]{0,200}\(ctrl\+[or] to expand\)$|^✻ \S{1,30} for \d+[hms]\b/;
/** A line that fills the terminal loses its line break, so its result follows on the same line. */
const JOINED_RESULT = /^([!●⏺] [^⎿\n]{0,500}?[^⎿\s]) {2,300}⎿/gm;
/** Lines that a typed command can wrap over. */
const MAX_SHELL_LINES = 20;

export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  const lines = text.replace(JOINED_RESULT, '$1\n  ⎿').split('\n');
  lines.forEach((line, n) => {
    const last = blocks.at(-1);
    const afterBlank = !lines[n - 1];
    const kind = isShell(lines, n, last) ? 'shell' : kindOf(line, afterBlank, last);
    if (kind) blocks.push({ kind, lines: [line.replace(/^[>❯●⏺!] /, '  ')], result: [] });
    else if (!last) return;
    else if (/^ {0,4}⎿/.test(line)) last.result.push(line.replace(/^ *⎿ {0,2}/, ''));
    else if (last.kind === 'agent' && last.result.length === 0 && TRAILER.test(line)) return;
    else if (last.result.length === 0) last.lines.push(line);
    // Prose can resume under a result without a sign of its own.
    else if (afterBlank && /^ {2}\S/.test(line)) blocks.push({ kind: 'agent', lines: [line], result: [] });
    else last.result.push(line.replace(/^ {1,5}/, ''));
  });
  return blocks;
}

/** The user's `! command`. Pasted output can begin a line with `! ` too, but has no result under it. */
function isShell(lines: string[], n: number, last: Block | undefined): boolean {
  if (!lines[n]?.startsWith('! ') || (lines[n - 1] && !last?.result.length)) return false;
  const end = lines.slice(n + 1, n + 1 + MAX_SHELL_LINES).find((line) => /^(?:$|[>❯●⏺] | {0,4}⎿)/.test(line));
  return end?.trimStart().startsWith('⎿') ?? false;
}

function kindOf(line: string, afterBlank: boolean, last: Block | undefined): Block['kind'] | undefined {
  const typing = last?.kind === 'prompt' && last.result.length === 0;
  if (/^[●⏺] /.test(line)) return 'agent';
  if (/^[>❯] /.test(line)) return typing && !afterBlank ? undefined : 'prompt';
  if (/^(?:[═=✻]+ )Conversation compacted/.test(line)) return 'compaction';
  if (line.length < 300 && BANNER.test(line) && /[\u2580-\u259f╭│]/.test(line)) return 'banner';
  if (last?.kind === 'banner' && !afterBlank) return undefined;
  if (afterBlank && !typing && CALL.test(line)) return 'agent';
  if (afterBlank && FOLDED.test(line)) return 'status';
  return afterBlank && STATUS.test(line) && !(typing && /^[─╭╰│]/.test(line)) ? 'status' : undefined;
}
