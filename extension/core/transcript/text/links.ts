/** The path that a `file:` or remote URI names, with a lower-case drive letter: its case varies inside one export. */
export function pathOfUri(uri: string): string {
  const path = uri
    .replace(/^(?:file|vscode-remote):\/\/[^/]*/, '')
    .replace(/(?:#[L\d,-]{1,30}|:\d{1,9}:\d{1,9}-\d{1,9}:\d{1,9})$/, '');
  return decoded(path).replace(/^\/([A-Za-z]):/, (_, drive: string) => `${drive.toLowerCase()}:`);
}

function decoded(path: string): string {
  if (!path.includes('%')) return path;
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** A Markdown link's target that names a file. It may hold balanced brackets, as in `app/(shop)/page.tsx`. */
const FILE_TARGET =
  /\]\(<?(?:cci:\d{1,2}:\/\/)?((?:file|vscode-remote):\/\/[^()<>\n]{1,600}(?:\([^()\n]{0,100}\)[^()<>\n]{0,600}){0,8})>?\)/g;

export function linkedPaths(markdown: string): string[] {
  if (!markdown.includes('://')) return [];
  return Array.from(markdown.matchAll(FILE_TARGET), (link) => pathOfUri(link[1] ?? ''));
}

/** Turns `[x](cci:7://file:///a.ts:0:0-0:0)` into `[x](file:///a.ts)`. */
export function withPlainLinks(markdown: string): string {
  if (!markdown.includes('file://')) return markdown;
  return markdown.replace(
    FILE_TARGET,
    (_, uri: string) => `](${uri.replace(/:\d{1,9}:\d{1,9}-\d{1,9}:\d{1,9}$/, '')})`,
  );
}
