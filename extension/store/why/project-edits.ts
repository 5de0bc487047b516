// The history's edited files, under the names that they have in the project today.
import type { SessionSummary } from '../../core/history/summary.js';
import { baseName, normalisePath, placer, type Placed } from '../../core/why/paths.js';
import { currentName, possibleNames } from '../../core/why/renames.js';
import type { Project } from '../project/project.js';
import { editingSessions, type EditedFile, type EditingSession, type Following } from './edited-files.js';
import { WorkingTree } from './working-tree.js';

/** One session's edits of one file. */
export interface Touch {
  summary: SessionSummary;
  file: EditedFile;
  /** Where the file was in the project at the time. */
  placed: Placed;
}

/** All that a touch's edits depend on. */
export const identityOf = ({ summary, file, placed }: Touch): unknown => [
  summary.id,
  summary.revision,
  file.path,
  placed,
];

export class ProjectEdits {
  private readonly placers = new Map<string, (path: string) => Placed | null>();

  private constructor(
    readonly tree: WorkingTree,
    private readonly sessions: EditingSession[],
  ) {}

  static async open(project: Project, following?: Following): Promise<ProjectEdits> {
    return new ProjectEdits(new WorkingTree(project), await editingSessions(project, following));
  }

  get files(): EditedFile[] {
    return this.sessions.flatMap(({ files }) => files);
  }

  /** Placing a path can cost a look at the disk, so `wanted` narrows them first. */
  touches(wanted: (file: EditedFile) => boolean): Touch[] {
    return this.sessions.flatMap((session) =>
      session.files.filter(wanted).flatMap((file) => {
        const placed = this.placerOf(session)(file.path);
        return placed ? { summary: session.summary, file, placed } : [];
      }),
    );
  }

  /** Those of files that have had the same name as `path`, in whatever folder. */
  namesakes(path: string): Touch[] {
    const names = [...new Set([...possibleNames(path, this.tree.renames)].map(baseName))];
    return this.touches((file) =>
      names.some((name) => file.path.endsWith(name) && baseName(normalisePath(file.path)) === name),
    );
  }

  /** Where a path that a session spelled lies in the project. */
  place(session: string, path: string): Placed | null {
    const editing = this.sessions.find(({ summary }) => summary.id === session);
    return editing ? this.placerOf(editing)(path) : null;
  }

  /** Today's name of the file that was `path` at `time`. */
  today(path: string, time: string | null): string {
    return currentName(path, time ? Date.parse(time) : Infinity, this.tree.renames, this.tree.exists);
  }

  private placerOf({ summary, files }: EditingSession): (path: string) => Placed | null {
    let place = this.placers.get(summary.id);
    if (!place) {
      const spelled = files.map(({ path }) => path);
      this.placers.set(summary.id, (place = placer(spelled, summary.cwd, this.tree)));
    }
    return place;
  }
}
