import type { HookEvent, HostId } from '../host.js';

/** One thing that `connect` puts in one file. `file` is absolute. */
export type Piece =
  /** The value of a key in a JSON file. */
  | { kind: 'key'; file: string; path: string[]; value: unknown }
  /** A key that the file needs, set only when it is absent. */
  | { kind: 'default'; file: string; path: string[]; value: unknown }
  /** An item of an array in a JSON file. */
  | { kind: 'item'; file: string; path: string[]; value: unknown }
  /** Lines between two marker comments, in a file that is otherwise the user's. */
  | { kind: 'block'; file: string; syntax: 'markdown' | 'toml'; text: string }
  /** A whole file. */
  | { kind: 'file'; file: string; text: string };

/** How a host starts Baton. */
export interface Launch {
  /** The MCP server as a program and its arguments. */
  server: { command: string; args: string[] };
  /** A hook as a line for the shell. */
  hook(host: HostId, event: HookEvent): string;
}

export const SERVER_NAME = 'baton';
export const HOOK_TIMEOUT_SECONDS = 20;
