// What a host writes to a hook's standard input. Each host spells it differently.
import { homedir } from 'node:os';
import * as z from 'zod';
import type { HostId } from '../host.js';

const text = z.string().optional().catch(undefined);
const texts = z.array(z.string()).optional().catch(undefined);
const toolInput = z.record(z.string(), z.unknown()).optional().catch(undefined);

const payloadSchema = z.object({
  session_id: text,
  sessionId: text,
  conversation_id: text,
  conversationId: text,
  transcript_path: text,
  transcriptPath: text,
  cwd: text,
  workspace_roots: texts,
  workspacePaths: texts,
  source: text,
  cursor_version: text,
  tool_name: text,
  toolName: text,
  tool_input: toolInput,
  toolInput,
});

export interface HookPayload {
  /** The host's id for the session. */
  session: string | null;
  transcript: string | null;
  folder: string | null;
  afterCompaction: boolean;
  /** The files that a tool is about to read or change. */
  files: string[];
  /** Set when the payload shows that another host ran this hook. */
  sender: HostId | null;
}

const PATH_KEYS = ['file_path', 'filePath', 'notebook_path', 'path', 'target_file'];
const PATCH_HEADER = /^\*\*\* (?:Add|Update|Delete) File: (.+)$/gm;
/** Some hosts run the edit hook for every tool. */
const FILE_TOOL = /edit|write|replace|patch|create|read/i;

function filesIn(input: Record<string, unknown>): string[] {
  return Object.entries(input).flatMap(([key, value]) => {
    if (Array.isArray(value)) return value.flatMap((item) => filesIn(toolInput.parse(item) ?? {}));
    if (typeof value !== 'string') return [];
    return PATH_KEYS.includes(key) ? [value] : [...value.matchAll(PATCH_HEADER)].flatMap((match) => match[1] ?? []);
  });
}

/** Antigravity writes a literal `~`, and Cursor puts a slash before a drive letter. */
const realPath = (path: string | undefined): string | null =>
  path?.replace(/^~(?=[\\/])/, homedir()).replace(/^\/(?=[a-z]:)/i, '') || null;

export function parsePayload(json: string): HookPayload {
  const given = payloadSchema.parse(JSON.parse(json.replace(/^\uFEFF/, '').trim() || '{}'));
  const tool = given.tool_name ?? given.toolName;
  return {
    session: given.conversation_id ?? given.conversationId ?? given.session_id ?? given.sessionId ?? null,
    transcript: realPath(given.transcript_path ?? given.transcriptPath),
    folder: realPath(given.workspace_roots?.[0] ?? given.workspacePaths?.[0] ?? given.cwd),
    afterCompaction: given.source === 'compact',
    files: !tool || FILE_TOOL.test(tool) ? filesIn(given.tool_input ?? given.toolInput ?? {}) : [],
    sender: given.cursor_version ? 'cursor' : null,
  };
}
