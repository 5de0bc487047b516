import { catalog } from '../../../extension/operations/catalog.js';
import { perform } from '../../../extension/operations/perform.js';
import { openProject } from '../../../extension/store/project/project.js';
import { sandbox } from '../../support/sandbox.js';

/** A scratch project whose operations run in this process. */
export function scratch() {
  const box = sandbox();
  const call = async (name, input = {}, dir = box.root) =>
    perform(await catalog[name].load(), input, { surface: 'cli', dir });
  const resume = async (input = {}, dir = box.root) => (await call('resume', input, dir)).text;
  return { ...box, call, resume, project: () => openProject(box.root) };
}
