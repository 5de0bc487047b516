import type { Session } from '../session.js';

/** Plans, task lists and memory that a host keeps for its agent. They are no part of the project. */
export function isAgentFile(path: string): boolean {
  return /[/\\]\.(?:gemini[/\\]antigravity[\w-]{0,10}[/\\](?!scratch|playground)|(?:codeium|windsurf|claude)[/\\](?:plans|windsurf|projects)[/\\])|[/\\]GitHub\.copilot-chat[/\\](?:memory-tool|chat-session-resources)[/\\]/i.test(
    path,
  );
}

/** Names that lie directly in a project's root. */
const ROOT_ENTRY =
  /\/(?:src|sources|app|lib|public|docs|tests?|packages|\.git\w*|\.agents?|\.vscode|package\.json|pyproject\.toml|go\.mod|cargo\.toml|pom\.xml|readme\.md|agents\.md|gemini\.md)(?=\/|$)/gi;
const TOO_BROAD = /^(?:[a-z]:)?(?:\/(?:users|home)\/[^/]+(?:\/go)?|\/usr|\/var|\/root)?$/i;
const SHARE_OF_PATHS = 0.8;

/** The outermost folder that looks like a project's root and holds nearly every path that the agent touched. */
export function inferWorkspace(session: Session): string | null {
  const touched = session.turns.flatMap((turn) => [...turn.viewed, ...turn.edits.map((edit) => edit.path)]);
  const paths = [...new Set(touched)].filter((path) => /^(?:[a-z]:)?\//.test(path) && !isAgentFile(path));
  const roots = new Set<string>();
  const pathsUnder = new Map<string, number>();
  for (const path of paths) {
    for (const entry of path.matchAll(ROOT_ENTRY)) roots.add(path.slice(0, entry.index));
    for (const slash of `${path}/`.matchAll(/\//g)) {
      const folder = path.slice(0, slash.index);
      pathsUnder.set(folder, (pathsUnder.get(folder) ?? 0) + 1);
    }
  }
  const likely = [...roots].filter(
    (root) => !TOO_BROAD.test(root) && (pathsUnder.get(root) ?? 0) >= paths.length * SHARE_OF_PATHS,
  );
  return likely.sort((a, b) => a.length - b.length)[0] ?? null;
}
