// Lays a checkpoint and a briefing's lines out as a link's state.
import type { Line, LineKind } from '../records/line.js';
import { sameTextKey, type Checkpoint } from '../records/record.js';
import { inRoots, isAbsolutePath, normalisePath } from '../why/paths.js';
import { LIMITS, type LinkState } from './state.js';

export interface Material {
  checkpoint: Checkpoint | undefined;
  /** Of the session's handoff, unless a checkpoint came after it, and of the session. They say what the work is where no checkpoint does. */
  intent: string | undefined;
  title: string | undefined;
  lines: Line[];
  /** The files that the session edited, the latest first. */
  edited: string[];
  /** The project's checkouts, and the folder that the session ran in. */
  roots: string[];
  /** The ids of those lines that are memories of a constraint. */
  constraints: Set<string>;
}

/** Half of each list is left for what comes back. */
const MOST_ENTRIES = LIMITS.list / 2;
const TASK_STATUS = { next: 'todo', open: 'todo', blocker: 'blocked', done: 'done' } as const;

function cut(text: string, most = LIMITS.entry): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Null for a file outside the project: its path means nothing on another machine, and can name the user. */
function sharedPath(path: string, roots: string[]): string | null {
  const normal = normalisePath(path);
  return (isAbsolutePath(normal) ? inRoots({ roots: roots.map(normalisePath) }, normal) : normal) || null;
}

/** What the caller gave comes first, and is never dropped. */
function merged<Item>(given: Item[] | undefined, packed: Item[], name: (item: Item) => string): Item[] {
  const items = [...(given ?? [])];
  for (const item of packed) {
    const repeated = items.some((other) => sameTextKey(name(other)) === sameTextKey(name(item)));
    if (!repeated && items.length < MOST_ENTRIES) items.push(item);
  }
  return items;
}

/** Null when nothing says what the work is. */
export function packState(material: Material, given: Partial<LinkState>): LinkState | null {
  const { checkpoint, intent, title, lines, edited, roots, constraints } = material;
  const of = (...kinds: LineKind[]): Line[] =>
    lines.filter(({ kind, id }) => kinds.includes(kind) && !constraints.has(id));
  const texts = (list: 'verified' | 'findings' | 'openQuestions' | 'files', packed: string[]): string[] =>
    merged(
      given[list],
      packed.map((text) => cut(text)),
      String,
    );
  const said = (...kinds: LineKind[]): string[] => of(...kinds).map(({ text }) => text);

  const objective = given.objective ?? checkpoint?.task ?? intent ?? title;
  if (!objective) return null;
  const story = checkpoint
    ? [
        intent && `Latest intent: ${intent}`,
        checkpoint.intent,
        checkpoint.state,
        checkpoint.next && `Next: ${checkpoint.next}`,
      ]
    : [intent, ...said('goal')];
  const tasks = Object.entries(TASK_STATUS).flatMap(([kind, status]) =>
    said(kind as LineKind).map((text) => ({ title: cut(text), status })),
  );
  const rules = lines.filter(({ kind, id }) => kind === 'instruction' || constraints.has(id));
  const deadEnds = of('dead-end').map(({ head, detail }) => ({
    approach: cut(head),
    outcome: cut(detail, LIMITS.detail) || 'No reason was recorded.',
  }));
  const decisions = of('decision').map(({ head, detail }) => ({
    decision: cut(head),
    rationale: cut(detail, LIMITS.detail),
  }));
  const files = [...(checkpoint?.files ?? []), ...edited, ...lines.flatMap(({ files }) => files)];
  const asides = said('context').map((text) => `Also said: ${text}`);
  return {
    objective: cut(objective, LIMITS.objective),
    summary: given.summary ?? cut([...new Set(story)].filter(Boolean).join('\n\n') || objective, LIMITS.prose),
    handoffNote: given.handoffNote,
    tasks: merged(given.tasks, tasks, ({ title }) => title),
    constraints: merged(
      given.constraints,
      rules.map(({ head }) => ({ kind: 'must', text: cut(head) })),
      ({ text }) => text,
    ),
    deadEnds: merged(given.deadEnds, deadEnds, ({ approach }) => approach),
    decisions: merged(given.decisions, decisions, ({ decision }) => decision),
    verified: texts('verified', said('verified')),
    findings: texts('findings', [...said('note', 'finding', 'command', 'procedure', 'memory'), ...asides]),
    openQuestions: texts('openQuestions', said('question')),
    files: texts(
      'files',
      files.flatMap((path) => sharedPath(path, roots) ?? []),
    ),
    sources: given.sources ?? [],
  };
}
