import { readFileSync } from 'node:fs';
import { readTextTranscript } from '../../../extension/core/transcript/text/index.js';

export const FORMATS = {
  'antigravity.md': 'antigravity-export',
  'windsurf.md': 'windsurf-export',
  'codeium-2024.md': 'windsurf-export',
  'cursor.md': 'cursor-export',
  'specstory.md': 'specstory',
  'specstory-2025.md': 'specstory',
  'claude-code.txt': 'claude-code-export',
  'copilot.md': 'copilot-copy',
  'cline.md': 'cline-export',
  'roo.md': 'cline-export',
  'aider.md': 'aider',
};

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
export const read = (text) => readTextTranscript(text, { path: null });
