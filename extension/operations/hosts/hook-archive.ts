import { spawn } from 'node:child_process';
import { statSync } from 'node:fs';
import { dropOldMarks } from '../../hosts/hooks/once.js';
import { thisProgram } from '../../hosts/setup/launcher.js';
import type { Project } from '../../store/project/project.js';
import { readUserSettings } from '../../store/user-settings.js';
import type { HookCall } from './hook.js';

/** A transcript up to this size is archived well within the shortest time limit, Codex's 3 seconds. */
const QUICK_BYTES = 2 * 2 ** 20;

/** Stores the transcript, and writes its automatic checkpoint. Doing it twice changes nothing. */
export async function archiveTranscript(project: Project, transcript: string): Promise<void> {
  const [{ ingestFile }, { checkpointSession }, { mainSession }] = await Promise.all([
    import('../../store/history/ingest.js'),
    import('../handoff/automatic-checkpoint.js'),
    import('../handoff/source.js'),
  ]);
  const session = mainSession((await ingestFile(project, transcript)).sessions);
  if (session && !session.subagent && readUserSettings().autoCheckpoint) await checkpointSession(project, session.id);
  dropOldMarks(project);
}

/** A long transcript goes to a process of its own, which does that one job and exits. */
export async function archiveInTime({ project, host, payload }: HookCall): Promise<null> {
  const transcript = await transcriptOf({ project, host, payload });
  const bytes = transcript ? (statSync(transcript, { throwIfNoEntry: false })?.size ?? 0) : 0;
  if (!transcript || !bytes) return null;
  if (bytes <= QUICK_BYTES) await archiveTranscript(project, transcript);
  else {
    const args = [thisProgram(), 'hook', host.id, 'session-end', `--archive=${transcript}`, `--dir=${project.root}`];
    spawn(process.execPath, args, { detached: true, stdio: 'ignore', windowsHide: true }).unref();
  }
  return null;
}

/** Some hosts name only the session. */
async function transcriptOf({
  project,
  host,
  payload: { transcript, session },
}: HookCall): Promise<string | undefined> {
  if (transcript) return host.bestLog?.(transcript) ?? transcript;
  if (!session) return undefined;
  const { scopeOf } = await import('../../hosts/discover.js');
  return host.findLogs(scopeOf(project)).find((log) => log.includes(session));
}
