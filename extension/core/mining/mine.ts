import type { StoredSession, Turn } from '../transcript/session.js';
import { editsFiles, readChat, type Find } from './chat.js';
import { isOverturned } from './hindsight.js';
import { itemId, type MinedItem } from './item.js';

import { fileName } from './prose/plain.js';
import { RULES } from './rules/rules.js';
import { weigher } from './signals.js';
import { standsAlone } from './stands-alone.js';

/** More than the largest briefing holds. */
const MOST_ITEMS = 400;
/** Or a third of its passages. A long explanation would otherwise fill a briefing with its details. */
const MOST_NOTES_IN_TURN = 5;
/** An answer that changed nothing is advice or explanation, and its first points are enough. */
const MOST_NOTES_IN_ADVICE = 3;
const MOST_FILES = 5;

function mostNotes({ turn, exchange }: Find): number {
  const advice = turn.role === 'assistant' && !editsFiles(turn) && exchange.prompt;
  return advice
    ? Math.max(MOST_NOTES_IN_ADVICE, turn.commands.length / 5)
    : Math.max(MOST_NOTES_IN_TURN, exchange.said.length / 3);
}

/** The edited files that a find names; for a fix that failed, those that its turn edited. */
function filesOf({ files, text, kind, turn }: Find, edited: Map<string, string>): string[] {
  const named = (text.match(/[\w.-]+\.\w+/g) ?? []).flatMap((name) => edited.get(name) ?? []);
  const touched =
    kind === 'dead-end' && !named.length ? turn.edits.filter(({ certain }) => certain).map(({ path }) => path) : [];
  return [...new Set(files ?? [...named, ...touched])].slice(0, MOST_FILES);
}

/** A request or a complaint would read as still open without what the agent did about it. */
function responseTo({ kind, turn, exchange: { answer } }: Find): { response?: string } {
  if (kind !== 'context' || turn.role !== 'user' || !answer || !editsFiles(answer)) return {};
  const [first = 'files', ...others] = new Set(answer.edits.map(({ path }) => fileName(path)));
  return { response: `agent edited ${first}${others.length ? ` +${others.length}` : ''}` };
}

/** The items of a session that was mined in stretches. */
export function joinStretches(stretches: MinedItem[][]): MinedItem[] {
  const items = [...new Map(stretches.flat().map((item) => [item.id, item])).values()];
  const kept = new Set([...items].sort((a, b) => b.weight - a.weight).slice(0, MOST_ITEMS));
  return items.filter((item) => kept.has(item));
}

/** What a session holds for the next agent, in turn order. `ends` is false for a stretch that more turns follow. */
export function mine(session: StoredSession, { ends = true }: { ends?: boolean } = {}): MinedItem[] {
  const chat = readChat(session, ends);
  const weigh = weigher(chat);
  const { taken } = chat;
  const found: { find: Find; rule: string; weight: number }[] = [];
  for (const rule of RULES) {
    for (const find of rule.find(chat)) {
      if (find.passage && taken.has(find.passage)) continue;
      if (find.passage) taken.add(find.passage);
      found.push({ find, rule: rule.name, weight: weigh(find, rule.strength) });
    }
  }
  // A first prompt can be both the goal and an instruction. Otherwise the kind can change, and is no part of the id.
  const idOf = ({ kind, text }: Find): string => itemId(session.id, kind === 'goal' ? `goal ${text}` : text);
  const notesInTurn = new Map<Turn, number>();
  const kept = new Map<string, (typeof found)[number]>();
  for (const each of found.sort((a, b) => b.weight - a.weight)) {
    if (kept.size === MOST_ITEMS) break;
    const { find } = each;
    const notes = find.kind === 'context' ? (notesInTurn.get(find.turn) ?? 0) + 1 : 0;
    if (notes > mostNotes(find) || kept.has(idOf(find)) || !standsAlone(find) || isOverturned(find, chat)) continue;
    if (notes) notesInTurn.set(find.turn, notes);
    kept.set(idOf(find), each);
  }
  const edited = new Map(
    session.turns.flatMap(({ edits }) => edits.map(({ path }) => [fileName(path), path] as const)),
  );
  return [...kept.values()]
    .sort((a, b) => a.find.turn.index - b.find.turn.index || (a.find.passage?.at ?? 0) - (b.find.passage?.at ?? 0))
    .map(({ find, rule, weight }) => ({
      id: idOf(find),
      kind: find.kind,
      text: find.text,
      ...(find.approach ? { approach: find.approach, outcome: find.outcome } : responseTo(find)),
      session: session.id,
      turn: find.turn.index,
      role: find.turn.role,
      timestamp: find.turn.timestamp,
      files: filesOf(find, edited),
      rule,
      weight: Math.round(weight * 100) / 100,
    }));
}
