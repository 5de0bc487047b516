import type { Machine, Scope } from './discovery/scope.js';
import type { Launch, Piece } from './setup/piece.js';

export const HOST_IDS = ['antigravity', 'claude-code', 'codex', 'copilot', 'cursor', 'gemini'] as const;
export type HostId = (typeof HOST_IDS)[number];

/** Baton's names for the moments at which hosts call it. `prompt` serves hosts with no event after a compaction. */
export const HOOK_EVENTS = ['session-start', 'prompt', 'edit', 'pre-compact', 'session-end'] as const;
export type HookEvent = (typeof HOOK_EVENTS)[number];

/** Where `connect` writes: in the project, or in the user's own settings for every project. */
export interface Target extends Machine {
  level: 'project' | 'user';
  root: string;
  launch: Launch;
}

/** All that Baton knows of one agent host. */
export interface Host {
  id: HostId;
  name: string;
  /** The folders of its store in which this project's logs lie or will appear. */
  logFolders(scope: Scope): string[];
  /** This project's logs. Only transcript paths are opened, and only to read. */
  findLogs(scope: Scope): string[];
  /** The best log of the chat that a hook names, for a host that keeps several. */
  bestLog?(named: string): string | undefined;
  /** What `connect` installs, the MCP server first. */
  pieces(target: Target): Piece[];
  /** What the user must still do after `connect`. */
  afterConnect: string;
  /** For a host with no event after a compaction: how one begins in its log. */
  compactionSign?: RegExp;
  /** Most tokens that a hook may inject. */
  injectionBudget: number;
  /** What a hook prints to put `text` before the model. */
  inject(event: HookEvent, text: string): object;
  /** What a hook prints when it has nothing to say, for a host that wants more than `{}`. */
  silence?(event: HookEvent): object;
}
