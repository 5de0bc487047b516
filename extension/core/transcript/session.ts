import * as z from 'zod';

export const formatSchema = z.enum([
  'antigravity-export',
  'windsurf-export',
  'cursor-export',
  'specstory',
  'claude-code-export',
  'copilot-copy',
  'cline-export',
  'aider',
  'antigravity-log',
  'claude-code-log',
  'codex-log',
  'gemini-log',
  'copilot-log',
  'cursor-log',
  'chatgpt-export',
  'claude-ai-export',
]);

/** Where an action lies in its turn, so that the prose around it can serve as its reason and result. */
const place = {
  /** Length of the turn's `text` when the action happened. */
  at: z.number(),
  /** Order among all of the turn's edits, commands and errors, from 0. */
  step: z.number(),
};

export const editSchema = z.object({
  /** As the transcript spells it, URI-decoded. */
  path: z.string(),
  /** False when the format names no file and the path is inferred from links and views. */
  certain: z.boolean(),
  /** The new text: a whole file or one hunk. An edit of several hunks is several edits. */
  written: z.string().optional(),
  /** The text that `written` replaced. */
  replaced: z.string().optional(),
  deleted: z.boolean().optional(),
  ...place,
});

export const commandSchema = z.object({
  command: z.string(),
  status: z.enum(['ok', 'failed', 'rejected', 'unknown']),
  /** An excerpt of what it printed. */
  output: z.string().optional(),
  ...place,
});

/** A failure other than a command's: a tool error, a refused edit, an API error. */
export const toolErrorSchema = z.object({ tool: z.string(), message: z.string(), ...place });

export const todoSchema = z.object({ text: z.string(), status: z.enum(['pending', 'in_progress', 'done']) });

export const turnSchema = z.object({
  /** From 1. */
  index: z.number(),
  role: z.enum(['user', 'assistant']),
  /** What the person typed, or all of the agent's prose until the next prompt. Never tool output or thinking. */
  text: z.string(),
  /** ISO 8601. */
  timestamp: z.string().nullable(),
  edits: z.array(editSchema),
  commands: z.array(commandSchema),
  errors: z.array(toolErrorSchema),
  /** Files and folders that the agent read or listed. */
  viewed: z.array(z.string()),
  /** Edits whose file the format does not name. */
  unnamedEdits: z.number().optional(),
  /** The whole todo list at the turn's end, when the turn changed it. */
  todos: z.array(todoSchema).optional(),
  /** The user stopped the agent during this turn. */
  interrupted: z.boolean().optional(),
  /** Tokens in context at the turn's end, where logged. */
  contextTokens: z.number().optional(),
  /** Characters of tool results by tool name: the part of the context that `text` leaves out. */
  toolOutput: z.record(z.string(), z.number()).optional(),
});

export const compactionSchema = z.object({
  /** The last turn that had begun; 0 when the transcript starts with the compaction. */
  turn: z.number(),
  timestamp: z.string().nullable(),
  /** Null where the host keeps no readable summary. */
  summary: z.string().nullable(),
  tokensBefore: z.number().nullable(),
});

export const sessionSchema = z.object({
  format: formatSchema,
  /** The host's own id for the conversation, where the transcript states it for certain. */
  hostId: z.string().nullable(),
  /** `hostId` of the session that this one was forked from or spawned by. */
  parentHostId: z.string().nullable(),
  /** A subagent's prompts were written by another agent, not by a person. */
  subagent: z.boolean(),
  title: z.string().nullable(),
  cwd: z.string().nullable(),
  branch: z.string().nullable(),
  model: z.string().nullable(),
  /** Tokens in context at the session's end. Null unless logged. */
  contextTokens: z.number().nullable(),
  /** The model's window. Null unless logged. */
  contextWindow: z.number().nullable(),
  turns: z.array(turnSchema),
  compactions: z.array(compactionSchema),
});

export type Format = z.infer<typeof formatSchema>;
export type Edit = z.infer<typeof editSchema>;
export type Command = z.infer<typeof commandSchema>;
export type ToolError = z.infer<typeof toolErrorSchema>;
export type Todo = z.infer<typeof todoSchema>;
export type Turn = z.infer<typeof turnSchema>;
export type Role = Turn['role'];
export type Compaction = z.infer<typeof compactionSchema>;
export type Session = z.infer<typeof sessionSchema>;

/** A session in a project's history: redacted, under the id that citations use. */
export interface StoredSession extends Session {
  id: string;
  /** Name of the imported file, without its folder. */
  source: string;
  /** ISO time of its last activity: the last turn's, else the source file's. */
  updatedAt: string;
}
