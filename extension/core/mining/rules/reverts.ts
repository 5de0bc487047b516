// Edits that were taken back.
import type { Edit, Turn } from '../../transcript/session.js';
import type { Exchange, Find, Rule } from '../chat.js';
import { deadEnd } from '../item.js';
import { says } from '../prose/passage.js';
import { clip, fileName, plain, splitSentences } from '../prose/plain.js';
import { readWording } from '../prose/wording.js';

interface Step {
  turn: Turn;
  exchange: Exchange;
  /** Offset in the turn's text. */
  at: number;
}

type Made = Step & { edit: Edit };

/** The paragraph that led up to an action, narration included. */
const leadUp = ({ turn, at }: Step): string =>
  plain(
    turn.text
      .slice(Math.max(at - 600, 0), at)
      .split('\n\n')
      .at(-1) ?? '',
  );

/** The first line that an edit brought in. */
function addedLine({ written = '', replaced = '' }: Edit): string | undefined {
  const old = new Set(replaced.split('\n').map((line) => line.trim()));
  return written
    .split('\n')
    .map((line) => line.trim())
    .find((line) => line.length > 3 && !old.has(line));
}

/** Null for a change that was only a probe, or where nobody said that anything was wrong with it. */
function takenBack(made: Made, undone: Step): Find | null {
  const line = addedLine(made.edit);
  const prompt = made.turn === undone.turn ? [] : undone.exchange.typed.slice(0, 1).map(({ text }) => text);
  const why = [...splitSentences(leadUp(undone)), ...prompt].find((text) =>
    says(readWording(text), 'failure', 'futile', 'persists', 'objects'),
  );
  if (!line || !why || says(readWording(`${leadUp(made)} ${leadUp(undone)}`), 'temporary')) return null;
  const approach = `\`${clip(line, 100)}\` in ${fileName(made.edit.path)}`;
  return {
    ...deadEnd(approach, `Reverted: ${clip(why, 200)}`),
    turn: undone.turn,
    exchange: undone.exchange,
    files: [made.edit.path],
  };
}

function editsOf(exchanges: Exchange[]): Made[] {
  return exchanges.flatMap((exchange) => {
    const turn = exchange.answer;
    return turn?.edits.map((edit) => ({ edit, turn, exchange, at: edit.at })) ?? [];
  });
}

export const revertedEdit: Rule = {
  name: 'reverted-edit',
  strength: 1.8,
  find({ exchanges }) {
    const standing = new Map<string, Made>();
    const finds = new Map<string, Find | null>();
    for (const made of editsOf(exchanges)) {
      const { path, written, replaced } = made.edit;
      if (!written || !replaced) continue;
      const [change, inverse] = [`${path}\0${replaced}\0${written}`, `${path}\0${written}\0${replaced}`];
      const first = standing.get(inverse);
      // An edit that is made again was not given up.
      finds.delete(change);
      standing.delete(inverse);
      if (first) finds.set(inverse, takenBack(first, made));
      else standing.set(change, made);
    }
    return [...finds.values()].filter((find) => find !== null);
  },
};

const RESTORE = /\bgit (?:checkout (?:HEAD )?--|restore(?! --staged)) ([^&;|\n]+)/;

export const restoredFile: Rule = {
  name: 'restored-file',
  strength: 1.8,
  find({ exchanges }) {
    const lastEdits = new Map<string, Made>();
    return exchanges.flatMap((exchange) => {
      const turn = exchange.answer;
      if (!turn) return [];
      return [...turn.edits, ...turn.commands]
        .sort((a, b) => a.step - b.step)
        .flatMap((action): Find[] => {
          if ('path' in action) {
            lastEdits.set(fileName(action.path), { edit: action, turn, exchange, at: action.at });
            return [];
          }
          // A commit puts the edits beyond the reach of a restore.
          if (action.command.includes('git commit')) lastEdits.clear();
          const paths = action.status === 'ok' ? (RESTORE.exec(action.command)?.[1]?.trim().split(/\s+/) ?? []) : [];
          const made = paths.map((path) => lastEdits.get(fileName(path))).find(Boolean);
          const find = made && takenBack(made, { turn, exchange, at: action.at });
          return find ? [find] : [];
        });
    });
  },
};
