import { settingsByAgent, TOOLS } from '../../core/link/tools.js';
import { changeUserSettings, readUserSettings } from '../../store/user-settings.js';
import { defineOperation, receipt } from '../operation.js';

export const handbackSettings = defineOperation({
  summary: TOOLS.handback_settings.description,
  readOnly: false,
  input: TOOLS.handback_settings.input,
  async run(asked) {
    const { server, requireApproval, linkExpiryDays } = readUserSettings();
    const settings = settingsByAgent({ requireApproval, retentionDays: linkExpiryDays }, asked);
    // Only what was asked is written: a stale copy of the gate must not undo another process's raising of it.
    const change = {
      ...(asked.requireApproval && { requireApproval: true }),
      ...(asked.retentionDays !== undefined && { linkExpiryDays: settings.retentionDays }),
    };
    const changing = Object.keys(change).length > 0;
    if (changing) await changeUserSettings(change);
    return { receipt: receipt(`link settings ${changing ? 'saved' : 'read'}`), status: 'ok', ...settings, server };
  },
  render: ({ receipt, requireApproval, retentionDays, server }) =>
    [
      receipt,
      `Approval: ${requireApproval ? 'by a person' : 'automatic'}`,
      `New links expire: ${retentionDays ? `${retentionDays} days after their last change` : 'never'}`,
      `Server: ${server ?? 'none'}`,
    ].join('\n'),
});
