import type { Editor } from '../feature.js';

export function registerWhy(_editor: Editor): void {}
