import type { Session } from '../session.js';

/** Plans, task lists and memory that a host keeps for its agent. They are no part of the project. */
export function isAgentFile(path: string): boolean {
  return /[/\\]\.(?:gemini[/\\]antigravity[\w-]{0,10}[/\\](?!scratch|playground)|(?:codeium|windsurf|claude)[/\\](?:plans|windsurf|projects)[/\\])|[/\\]GitHub\.copilot-chat[/\\](?:memory-tool|chat-session-resources)[/\\]/i.test(
    path,
  );
}

/** Names that lie directly in a project's root. */
const ROOT_ENTRY =
  /\/(?:src|sources|app|lib|public|docs|tests?|e2e|packages|\.git\w*|\.agents?|\.vscode|package\.json|pyproject\.toml|go\.mod|cargo\.toml|pom\.xml|readme\.md|agents\.md|gemini\.md)(?=\/|$)/gi;
const TOO_BROAD = /^(?:[a-z]:)?(?:\/(?:users|home)\/[^/]+(?:\/go)?|\/usr|\/var|\/root)?$/i;
const SHARE_OF_PATHS = 0.8;

/** Unity's layout. A web project's lower-case `assets` can lie at any depth. */
const UNITY_ENTRY = /\/(?:Assets\/(?:Scripts|Scenes|Prefabs)|ProjectSettings)(?=\/|$)/;
/** One of a pair alone could be a repository of that name. */
const HALVES = [
  ['frontend', 'backend'],
  ['client', 'server'],
] as const;
/** Folders that hold many projects, or none. */
const CONTAINER =
  /\/(?:desktop|documents|downloads|onedrive[^/]*|\w*projects|repos|git|github|code|dev|work|te?mp|etc|opt|scratch|playground)$|\/(?:node_modules|site-packages|appdata|etc|\.config)\//i;

/** The outermost folder that looks like a project's root and holds nearly every path that the agent touched. */
export function inferWorkspace(session: Session): string | null {
  const touched = session.turns.flatMap((turn) => [...turn.viewed, ...turn.edits.map((edit) => edit.path)]);
  const paths = [...new Set(touched)].filter((path) => /^(?:[a-z]:)?\//.test(path) && !isAgentFile(path));
  const pathsUnder = new Map<string, number>();
  for (const path of paths) {
    for (const slash of `${path}/`.matchAll(/\//g)) {
      const folder = path.slice(0, slash.index);
      pathsUnder.set(folder, (pathsUnder.get(folder) ?? 0) + 1);
    }
  }
  const outermost = (roots: string[]): string | undefined =>
    [...new Set(roots)]
      .filter((root) => !TOO_BROAD.test(root) && (pathsUnder.get(root) ?? 0) >= paths.length * SHARE_OF_PATHS)
      .sort((a, b) => a.length - b.length)[0];
  const named = paths.flatMap((path) => Array.from(path.matchAll(ROOT_ENTRY), (entry) => path.slice(0, entry.index)));
  return outermost(named) ?? outermost(rootsByLayout(paths, [...pathsUnder.keys()])) ?? null;
}

/** Weaker signs of a root, for a project in which the agent touched none of the usual names. */
function rootsByLayout(paths: string[], entries: string[]): string[] {
  const known = new Set(entries);
  const touched = new Set(paths);
  const unity = paths.flatMap((path) => {
    const entry = UNITY_ENTRY.exec(path);
    return entry ? path.slice(0, entry.index) : [];
  });
  const halved = entries.filter((folder) =>
    HALVES.some((pair) => pair.every((half) => known.has(`${folder}/${half}`))),
  );
  // An agent also lists the folder above a project, but opens no file there.
  const workedIn = paths
    .filter((path) => /\.\w{1,12}$/.test(path))
    .map((file) => file.slice(0, file.lastIndexOf('/')))
    .filter((folder) => touched.has(folder));
  return [...unity, ...halved, ...workedIn].filter((folder) => !CONTAINER.test(folder));
}
