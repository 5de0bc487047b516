import { loadSession } from '../../store/history/sessions.js';
import { minedItems } from '../../store/mining/items.js';
import { mineSession } from '../../store/mining/refresh.js';
import type { Project } from '../../store/project/project.js';
import { saveAutomaticCheckpoint } from '../../store/records/automatic.js';

export async function checkpointSession(project: Project, id: string): Promise<void> {
  await mineSession(project, id);
  await saveAutomaticCheckpoint(project, loadSession(project, id), minedItems(project, { session: id }));
}
