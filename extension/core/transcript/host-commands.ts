const HOST_COMMANDS = new Set(
  `add-dir agents bashes btw bug clear color compact config context copy cost doctor effort exit export fast feedback
  help hooks ide keybindings login logout mcp memory model output-style permissions plugin plugins quit release-notes
  reload-plugins rename resume rewind sandbox skills stats status statusline tasks terminal-setup theme todos upgrade
  usage vim`.split(/\s+/),
);

/** Claude Code's own slash commands operate the host. Any other one asks the agent for work. */
export function isHostCommand(typed: string): boolean {
  return HOST_COMMANDS.has(/^\/([a-z-]{1,30})(?:\s|$)/.exec(typed)?.[1] ?? '');
}
