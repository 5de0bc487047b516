import { linkUrl } from '../../core/link/address.js';
import { TOOLS } from '../../core/link/tools.js';
import { findCopy } from '../../store/links/ledger.js';
import { readStaging } from '../../store/links/staging.js';
import { projectPath } from '../../store/project/project.js';
import { defineOperation } from '../operation.js';
import { secretsOf } from './source.js';

type Receipt =
  | { status: 'created'; url: string | null; file: string | null; version: number }
  | { status: 'pending' | 'none'; url: null; version: null };

const WORDS = {
  pending: 'The handoff still awaits approval by a person.',
  none: 'No handoff is staged or created. One that was declined or revoked leaves no receipt.',
};

export const handoffReceipt = defineOperation({
  summary: TOOLS.get_handoff_receipt.description,
  readOnly: true,
  input: TOOLS.get_handoff_receipt.input,
  run(_input, { project }): Receipt {
    const { waiting, last } = readStaging(project);
    const copy = last.id && findCopy(project, last.id);
    if (!copy || copy.revoked) {
      return {
        status: waiting.some(({ ticket }) => ticket === last.ticket) ? 'pending' : 'none',
        url: null,
        version: null,
      };
    }
    const { server, id, file } = copy;
    const url = server && linkUrl({ server, id, key: secretsOf(copy).key });
    return { status: 'created', url, file: file && projectPath(project, file), version: 1 };
  },
  render: (found) => (found.status === 'created' ? `Created: ${found.url ?? found.file}` : WORDS[found.status]),
});
