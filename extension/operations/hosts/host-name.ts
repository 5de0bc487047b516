import * as z from 'zod';
import { HOST_IDS } from '../../hosts/host.js';

const OTHER_NAMES: Record<string, string> = { claude: 'claude-code', 'gemini-cli': 'gemini', vscode: 'copilot' };

export const hostName = z
  .preprocess((name) => (typeof name === 'string' ? (OTHER_NAMES[name] ?? name) : name), z.enum(HOST_IDS))
  .describe(`The agent host: ${HOST_IDS.join(', ')}.`);
