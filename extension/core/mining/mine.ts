import type { StoredSession } from '../transcript/session.js';
import { editsFiles, readChat, type Chat, type Find } from './chat.js';
import { isOverturned } from './hindsight.js';
import { itemId, type MinedItem } from './item.js';
import { fileName } from './prose/plain.js';
import { skimmedAnswers } from './reading.js';
import { RULES } from './rules/rules.js';
import { standsAlone } from './stands-alone.js';
import { Scales, type Judgement } from './weigh.js';

/** More than the largest briefing holds. */
const MOST_ITEMS = 400;
/** Hindsight is costly, so the finds that are too slight to be kept never get it. */
const MOST_JUDGED = 500;
/** A note that weighs less is nearly always scratch work or small talk. */
const LEAST_NOTE_WEIGHT = 0.25;
const MOST_FILES = 5;

interface Found {
  find: Find;
  rule: string;
  worth: number;
}

/** The edited files that a find names; for a fix that failed, those that its turn edited. */
function filesOf({ files, text, kind, turn }: Find, edited: Map<string, string>): string[] {
  const named = (text.match(/[\w.-]+\.\w+/g) ?? []).flatMap((name) => edited.get(name) ?? []);
  const touched =
    kind === 'dead-end' && !named.length ? turn.edits.filter(({ certain }) => certain).map(({ path }) => path) : [];
  return [...new Set(files ?? [...named, ...touched])].slice(0, MOST_FILES);
}

/** A request or a complaint would read as still open without what the agent did about it. */
function editsInResponse({ turn, exchange: { answer } }: Find, { kind }: Judgement): { response?: string } {
  if (kind !== 'context' || turn.role !== 'user' || !answer || !editsFiles(answer)) return {};
  const [first = 'files', ...others] = new Set(answer.edits.map(({ path }) => fileName(path)));
  return { response: `agent edited ${first}${others.length ? ` +${others.length}` : ''}` };
}

function placeOf({ passage }: Find): Pick<MinedItem, 'place'> {
  if (!passage) return {};
  const { nth, at: block, listGoesOn } = passage;
  return { place: { nth, block, ...(listGoesOn && { listGoesOn }) } };
}

/** The items of a session that was mined in stretches. */
export function joinStretches(stretches: MinedItem[][]): MinedItem[] {
  const items = [...new Map(stretches.flat().map((item) => [item.id, item])).values()];
  const kept = new Set([...items].sort((a, b) => b.weight - a.weight).slice(0, MOST_ITEMS));
  return items.filter((item) => kept.has(item));
}

/** The worthiest first. */
function applyRules(chat: Chat, scales: Scales): Found[] {
  const finds: { find: Find; rule: string; strength: number }[] = [];
  for (const rule of RULES) {
    for (const find of rule.find(chat)) {
      if (find.passage && chat.taken.has(find.passage)) continue;
      if (find.passage) chat.taken.add(find.passage);
      if (find.kind === 'dead-end') chat.setbacks.add(find.exchange);
      finds.push({ find, rule: rule.name, strength: rule.strength });
    }
  }
  return finds
    .map(({ find, rule, strength }) => ({ find, rule, worth: scales.worth(find, strength) }))
    .sort((a, b) => b.worth - a.worth);
}

/** What a session holds for the next agent, in turn order. `ends` is false for a stretch that more turns follow. */
export function mine(session: StoredSession, { ends = true }: { ends?: boolean } = {}): MinedItem[] {
  const chat = readChat(session, ends, skimmedAnswers(session.turns));
  const scales = new Scales(chat);
  const kept = new Map<string, Found & { judgement: Judgement }>();
  for (const each of applyRules(chat, scales).slice(0, MOST_JUDGED)) {
    if (kept.size === MOST_ITEMS) break;
    const { find } = each;
    // A first prompt can be both the goal and an instruction. Otherwise the kind can change, and is no part of the id.
    const id = itemId(session.id, find.kind === 'goal' ? `goal ${find.text}` : find.text);
    if (kept.has(id) || !standsAlone(find) || isOverturned(find, chat)) continue;
    const judgement = scales.judge(find, each.worth);
    if (judgement.kind !== 'context' || judgement.weight >= LEAST_NOTE_WEIGHT) kept.set(id, { ...each, judgement });
  }
  const edited = new Map(
    session.turns.flatMap(({ edits }) => edits.map(({ path }) => [fileName(path), path] as const)),
  );
  return [...kept]
    .sort(
      ([, { find: a }], [, { find: b }]) => a.turn.index - b.turn.index || (a.passage?.at ?? 0) - (b.passage?.at ?? 0),
    )
    .map(([id, { find, rule, judgement }]) => ({
      id,
      text: find.text,
      ...(find.approach && !find.doubtful
        ? { approach: find.approach, outcome: find.outcome }
        : editsInResponse(find, judgement)),
      ...judgement,
      ...placeOf(find),
      session: session.id,
      turn: find.turn.index,
      role: find.turn.role,
      timestamp: find.turn.timestamp,
      files: filesOf(find, edited),
      rule,
      weight: Math.round(judgement.weight * 100) / 100,
    }));
}
