import type { Editor } from '../feature.js';

export function registerRecords(_editor: Editor): void {}
