import * as z from 'zod';
import { excerptTurns, partsOfTurn } from '../../core/history/excerpt.js';
import type { SessionSummary } from '../../core/history/summary.js';
import { Refusal } from '../../core/refusal.js';
import { frameRecord } from '../../core/text/frame.js';
import { counted } from '../../core/text/display.js';
import { cutMiddle, tokenCost } from '../../core/text/tokens.js';
import type { Turn } from '../../core/transcript/session.js';
import { loadSession, requireSession } from '../../store/history/sessions.js';
import { defineOperation } from '../operation.js';

/** One call reads no more than this, however long the session. */
const MOST_TURNS = 2000;
const POINTER_TOKENS = 50;
const MOST_ACTIONS = 20;

const input = z.object({
  session: z.string().min(1).describe("A session's id, the start of it, or the agent host's own id."),
  turn: z.int().min(1).optional().describe('Show this turn in full. Turns count from 1.'),
  around: z.int().min(0).default(0).describe('Also show this many turns before and after it.'),
  from: z.int().min(1).default(1).describe('With no turn named, start at this one.'),
  part: z.int().min(1).default(1).describe('Which part of a turn that is too long for one answer.'),
  budget: z.int().min(400).default(6000).describe('The most tokens of text.'),
});

export const show = defineOperation({
  summary:
    "Read a past session's turns, with their commands and edits. Use it to see what lies around a search hit or a citation.",
  input,
  readOnly: true,
  commandLine: { positionals: ['session'], examples: ['show 3fa9c21b', 'show 3fa9 --turn 12 --around 2'] },
  run({ session: reference, turn, around, from, part, budget }, { project, surface }) {
    const session = requireSession(project, reference);
    const { id } = session;
    if ((turn ?? from) > session.turns) {
      const message = `Session ${id} has ${counted(session.turns, 'turn')}. Ask for one from 1 to ${session.turns}.`;
      throw new Refusal('no_turn', message);
    }
    const reach = Math.min(around, MOST_TURNS / 2);
    const range = turn ? { from: turn - reach, to: turn + reach } : { from, to: from + MOST_TURNS - 1 };
    const { turns } = loadSession(project, id, range);
    const heading = headingOf(session);
    const room = Math.max(100, budget - tokenCost(frameRecord(heading)) - POINTER_TOKENS);
    const [only] = turns;
    const { text, shown, rest } =
      turn && !around && only ? oneTurn(id, only, part, room) : severalTurns(session, turns, turn, room);
    return {
      session,
      // An MCP host may put the JSON in the agent's context too, so there it keeps to the budget as well.
      turns: surface === 'mcp' ? shown.map((each) => bounded(each.turn, each.tokens)) : turns,
      text: frameRecord(`${heading}\n\n${text}`) + (rest ? `\n${rest}` : ''),
    };
  },
  render: ({ text }) => text,
});

type View = ReturnType<typeof excerptTurns> & { rest: string | null };

function headingOf({ id, title, format, turns, updatedAt }: SessionSummary): string {
  return `# ${cutMiddle(title, 40)}\nSession ${id} · ${format} · ${counted(turns, 'turn')} · ${updatedAt.slice(0, 10)}`;
}

function oneTurn(id: string, turn: Turn, part: number, room: number): View {
  const parts = partsOfTurn(turn, room);
  const text = parts[part - 1];
  if (text === undefined) {
    throw new Refusal('no_part', `Turn ${turn.index} has ${counted(parts.length, 'part')}. Ask for one of those.`);
  }
  const next = `Part ${part} of ${parts.length}. Next: baton show ${id} --turn ${turn.index} --part ${part + 1}`;
  const shown = [{ turn: parts.length > 1 ? { ...turn, text } : turn, tokens: room }];
  return { text, shown, rest: part < parts.length ? next : null };
}

function severalTurns(session: SessionSummary, turns: Turn[], focus: number | undefined, room: number): View {
  const distance = ({ index }: Turn): number => Math.abs(index - (focus ?? 0));
  const excerpt = excerptTurns(
    session.id,
    turns.toSorted((a, b) => distance(a) - distance(b)),
    room,
  );
  const last = excerpt.shown.at(-1)?.turn.index ?? 0;
  const isCut = focus ? excerpt.shown.length < turns.length : last < session.turns;
  const shown = `Turns ${excerpt.shown[0]?.turn.index} to ${last} of ${session.turns}.`;
  const next = last < session.turns ? ` Next: baton show ${session.id} --from ${last + 1}` : '';
  return { ...excerpt, rest: isCut ? shown + next : null };
}

function bounded({ index, role, text, timestamp, edits, commands }: Turn, tokens: number) {
  return {
    index,
    role,
    text: cutMiddle(text, tokens),
    timestamp,
    edits: edits.slice(0, MOST_ACTIONS).map(({ path, certain }) => ({ path, certain })),
    commands: commands
      .slice(0, MOST_ACTIONS)
      .map(({ command, status }) => ({ command: cutMiddle(command, 60), status })),
  };
}
