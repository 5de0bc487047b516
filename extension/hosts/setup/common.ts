// Shapes that several hosts share.
import { join } from 'node:path';
import type { HookEvent, HostId, Target } from '../host.js';
import { RULES, SKILLS, WRITTEN_BY_BATON } from './instructions.js';
import { HOOK_TIMEOUT_SECONDS, SERVER_NAME, type Piece } from './piece.js';

export function serverPiece(file: string, { launch }: Target, extra: object = {}, key = 'mcpServers'): Piece {
  return { kind: 'key', file, path: [key, SERVER_NAME], value: { ...extra, ...launch.server } };
}

export function handler({ launch }: Target, host: HostId, event: HookEvent, timeout = HOOK_TIMEOUT_SECONDS): object {
  return { type: 'command', command: launch.hook(host, event), timeout };
}

/** A hook in the nesting that Claude Code, Codex and Gemini CLI use. */
export function nestedHook(file: string, hostEvent: string, hook: object, matcher?: string): Piece {
  return { kind: 'item', file, path: ['hooks', hostEvent], value: { ...(matcher && { matcher }), hooks: [hook] } };
}

export function nestedInjection(hostEvent: string, text: string): object {
  return { hookSpecificOutput: { hookEventName: hostEvent, additionalContext: text } };
}

export function rulesBlock(file: string): Piece {
  return { kind: 'block', file, syntax: 'markdown', text: RULES };
}

/** A rule file of Baton's own, for hosts that read a folder of them. */
export function rulesFile(file: string, frontMatter: string): Piece {
  return { kind: 'file', file, text: `---\n${frontMatter}\n---\n<!-- ${WRITTEN_BY_BATON} -->\n\n${RULES}\n` };
}

/** `ownSession` is how the host's skills name the running session, where they can. */
export function skillPieces(folder: string, ownSession?: string): Piece[] {
  return SKILLS.map(({ name, description, steps }) => ({
    kind: 'file',
    file: join(folder, name, 'SKILL.md'),
    text: `---\nname: ${name}\ndescription: ${description}\n---\n<!-- ${WRITTEN_BY_BATON} -->\n\n${steps(ownSession)}\n`,
  }));
}

/** The folder that the level's own settings folders stand in. */
export const baseOf = ({ level, root, home }: Target): string => (level === 'project' ? root : home);

export const sharedSkills = (target: Target): Piece[] => skillPieces(join(baseOf(target), '.agents', 'skills'));
