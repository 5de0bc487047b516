import type { Editor } from '../feature.js';

export function registerRubric(_editor: Editor): void {}
