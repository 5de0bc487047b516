import { defineOperation } from '../operation.js';
import { handoffRequest, prepareHandoff } from './prepare.js';

export const previewHandoff = defineOperation({
  summary: 'List what a handoff would carry, so that items can be struck or pinned first.',
  readOnly: false,
  input: handoffRequest,
  async run(request, context) {
    const { session, items, stated, wakeUp } = await prepareHandoff(request, context);
    const all = [
      ...stated.map(({ id, kind, text }) => ({ id, kind, text, turn: null })),
      ...items.map(({ id, kind, text, turn }) => ({ id, kind, text, turn })),
    ];
    return {
      session: session.id,
      tokens: wakeUp.tokens,
      items: all.map((item) => ({ ...item, included: wakeUp.included.includes(item.id) })),
    };
  },
});
