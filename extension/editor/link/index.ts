import type { Editor } from '../feature.js';

export function registerLink(_editor: Editor): void {}
