import { agentName } from '../transcript/agents.js';
import type { Format } from '../transcript/session.js';

const TAKES_INSTRUCTIONS = /^(?:claude-code|copilot)-/;
const TAKES_NONE = /^(?:codex|cursor|gemini|antigravity)-/;

/** Why the block may be of no use in the host that wrote a transcript. Null where `/compact` takes instructions. */
export function hostLimit(format: Format): string | null {
  if (TAKES_INSTRUCTIONS.test(format)) return null;
  return TAKES_NONE.test(format)
    ? `${agentName(format)}’s compaction takes no instructions, so the block cannot steer it.`
    : `This chat is from ${agentName(format)}. Only Claude Code and Copilot are known to take instructions for a compaction.`;
}
