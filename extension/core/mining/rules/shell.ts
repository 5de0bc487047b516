// What can be told from a command line alone.
import type { Command } from '../../transcript/session.js';
import { ERROR_LINE } from '../prose/pasted.js';
import { clip } from '../prose/plain.js';

const LOOKS =
  /^(?:ls|ll|dir|cat|bat|head|tail|sed|awk|grep|rg|find|fd|wc|pwd|echo|printf|which|where|type|nl|tree|stat|file|sleep|cd|diff|jq|test|ps|lsof|du|df|git (?:status|diff|log|show)|(?:Get|Select|Test|Write)-\w+)\b/i;
const HOUSEKEEPING =
  /^(?:kill|pkill|mkdir|rm|cp|mv|touch|chmod|del|for|if|while|git|gh|curl|(?:Remove|New|Set|Copy|Move|Start|Stop)-\w+)\b|^[#$([]|^\S+ -[ce] |<</i;

const ASKS_ABOUT_ITSELF = /^\S+ (?:-{0,2}(?:version|help)|-[hV])(?: |$)| --help$/;

export const onlyLooks = (line: string): boolean => LOOKS.test(line) || ASKS_ABOUT_ITSELF.test(line);

/** The command without the `cd` before it and the filters after it. */
export function essence(command: string): string {
  return (command.trim().split('\n', 1)[0] ?? '')
    .slice(0, 400)
    .replace(/^cd \S+ *(?:&&|;) */, '')
    .replace(/ +(?:2>&1|\*?> ?\S|\| *(?:head|tail|grep|Select|Out-|tee)).*/, '');
}

/** Builds, tests or runs something, as opposed to looking at or moving files. */
export function doesWork(line: string): boolean {
  return line.length > 1 && line.length <= 160 && !onlyLooks(line) && !HOUSEKEEPING.test(line);
}

export function errorLine({ output = '' }: Command): string | null {
  const line = output.split('\n').find((each) => ERROR_LINE.test(each));
  return line ? clip(line.trim(), 140) : null;
}

export function commitSubject(command: string): string | null {
  const message = /\bgit commit\b[^\n]*? -\w*m ?(?:"\$\(cat <<-?'?\w+'?\s+([^\n]+)|"(?!\$\()([^"\n]+)|'([^'\n]+))/.exec(
    command,
  );
  return (message?.[1] ?? message?.[2] ?? message?.[3])?.trim() ?? null;
}
