export interface Fix {
  title: string;
  command: string;
  args?: unknown[];
}

const openFolder = { title: 'Open Folder', command: 'vscode.openFolder' };
const importFiles = { title: 'Import Transcripts', command: 'baton.import' };
const doctor = { title: 'Run Doctor', command: 'baton.doctor' };
const showLog = { title: 'Show Log', command: 'baton.showLog' };

const FIXES: Record<string, Fix> = {
  no_folder: openFolder,
  no_project: openFolder,
  untrusted_workspace: { title: 'Manage Workspace Trust', command: 'workbench.trust.manage' },
  no_transcript: { title: 'Find My History', command: 'baton.findHistory' },
  damaged_archive: importFiles,
  no_session: { title: 'Search History', command: 'baton.search' },
  disk_full: doctor,
  permission_denied: doctor,
  damaged_file: doctor,
  busy: doctor,
  newer_format: { title: 'Check for Updates', command: 'workbench.extensions.action.checkForUpdates' },
  unknown_operation: { title: 'Reload Window', command: 'workbench.action.reloadWindow' },
  worker_stopped: showLog,
  internal_error: showLog,
};

/** The button for a refusal's fix, where a command can make it. */
export function fixFor(reason: string): Fix | undefined {
  return FIXES[reason];
}

/** Lets a feature give its own refusals a button. */
export function addFixes(fixes: Record<string, Fix>): void {
  Object.assign(FIXES, fixes);
}
