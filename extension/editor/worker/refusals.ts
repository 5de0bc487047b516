import { Refusal } from '../../core/refusal.js';

export const noFolder = (): Refusal =>
  new Refusal('no_folder', 'Baton keeps a history for each project. Open a folder first.');

export const untrusted = (): Refusal =>
  new Refusal('untrusted_workspace', 'Baton only reads in Restricted Mode. Trust this workspace to continue.');
