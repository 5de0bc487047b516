import * as z from 'zod/mini';
import type { Editor } from '../feature.js';
import type { Showing } from './messages.js';
import { offerAudits } from './offer.js';
import { chooseChat } from './source.js';
import { RubricView } from './view.js';

/** From a keybinding, a menu or the page. */
const requestSchema = z.lazy(() => z.catch(z.partial(z.object({ session: z.string(), another: z.boolean() })), {}));

export function registerRubric(editor: Editor): void {
  const { shell } = editor;
  const view = new RubricView(shell);

  async function open(tab: Showing['tab'], request: unknown): Promise<void> {
    const { session, another } = requestSchema.parse(request);
    const dir = shell.writableFolder();
    const source = session ? { session } : (await chooseChat(editor, dir, another))?.input;
    if (!source) return;
    const opened = await shell.callWithProgress('Reading the chat', 'rubricOpen', source, { dir });
    view.show({ session: opened.session, tab, opened });
  }

  shell.command('baton.rubric', (request?: unknown) => open('rubric', request));
  shell.command('baton.audit', (request?: unknown) => open('audit', request));
  offerAudits(editor, view);
}
