import type { Editor } from '../feature.js';

export function registerConnect(_editor: Editor): void {}
