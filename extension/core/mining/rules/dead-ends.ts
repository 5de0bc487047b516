// A false dead end steers an agent off a good path, so each rule asks for two independent signs.
import type { Find, Rule } from '../chat.js';
import { deadEnd } from '../item.js';
import { says } from '../prose/passage.js';
import { clip } from '../prose/plain.js';
import { readWording } from '../prose/wording.js';
export {
  contradictedFix,
  doubtedFix,
  redoneOnObjection,
  retractedChange,
  undoneOnRequest,
} from './dead-ends/answered.js';
export { admittedFailure } from './dead-ends/admitted.js';
export { TEST_TALLY } from './dead-ends/changes.js';
export { complaintAbout, isBare } from './dead-ends/complaints.js';

/** The user pastes back a command that the agent gave them, and says that it failed. */
export const failedSuggestion: Rule = {
  name: 'failed-suggestion',
  strength: 2,
  find: ({ exchanges }) =>
    exchanges.flatMap((exchange): Find[] => {
      const { prompt } = exchange;
      if (!prompt) return [];
      const line =
        prompt.text
          .split('\n', 1)[0]
          ?.replace(/^[$❯>] /, '')
          .trim() ?? '';
      const verdict = prompt.text.slice(prompt.text.lastIndexOf('\n') + 1).trim();
      if (line.length < 15 || verdict === line || verdict.length > 80 || !says(readWording(verdict), 'persists'))
        return [];
      if (!exchanges[exchange.position - 1]?.answer?.text.includes(`\n${line}`)) return [];
      return [{ ...deadEnd(`\`${clip(line, 160)}\``, `User: “${verdict}”`), turn: prompt, exchange }];
    }),
};
