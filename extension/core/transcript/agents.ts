/** Each agent's name, by how its formats' names begin. Search takes the same words as its `agent` filter. */
export const AGENTS = {
  antigravity: 'Antigravity',
  'claude-code': 'Claude Code',
  codex: 'Codex',
  gemini: 'Gemini CLI',
  copilot: 'Copilot',
  cursor: 'Cursor',
  windsurf: 'Windsurf',
  cline: 'Cline',
  aider: 'aider',
  specstory: 'SpecStory',
  chatgpt: 'ChatGPT',
  'claude-ai': 'Claude',
};

export function agentName(format: string): string {
  return Object.entries(AGENTS).find(([start]) => format.startsWith(start))?.[1] ?? format;
}
