import { antigravity } from './antigravity.js';
import { claudeCode } from './claude-code.js';
import { codex } from './codex.js';
import { copilot } from './copilot.js';
import { cursor } from './cursor.js';
import { gemini } from './gemini.js';
import type { Host, HostId } from './host.js';

export const hosts: Record<HostId, Host> = { antigravity, 'claude-code': claudeCode, codex, copilot, cursor, gemini };
