import { Refusal } from '../refusal.js';
import { fitsBudget, tokenCost } from '../text/tokens.js';
import { composeBriefing } from './briefing.js';
import { composeGameplan, OWN_MARK } from './gameplan.js';
import { composePulse } from './pulse.js';

type BriefingRequest = Parameters<typeof composeBriefing>[0];

export interface WakeUp {
  gameplan: string;
  briefing: string;
  pulse: string;
  /** Ids of the items that the briefing holds. */
  included: string[];
  tokens: number;
}

/** The briefing quotes what matters in the last turns too, so the pulse need only show how they went. */
const PULSE_SHARE = 1 / 8;
/** What the headings of the briefing and the pulse need, with a few words under each. */
const LEAST_ROOM = 120;
/** The line breaks between the files, when they are read as one. */
const JOINTS = 2;

export const joinWakeUp = ({ gameplan, briefing, pulse }: Omit<WakeUp, 'included' | 'tokens'>): string =>
  [gameplan, briefing, pulse].join('\n');

/** The three wake-up files, together within `budget`. The intent is never cut. */
export function composeWakeUp(intent: string, request: BriefingRequest): WakeUp {
  const { session, budget } = request;
  const gameplan = composeGameplan(intent, session.id);
  const room = budget - tokenCost(gameplan) - JOINTS;
  if (room < LEAST_ROOM) {
    throw new Refusal(
      'budget_too_small',
      `The intent is kept word for word, and with it a handoff needs at least ${budget - room + LEAST_ROOM} tokens. Raise the budget, or shorten the intent.`,
    );
  }
  const glimpse = composePulse(session, Math.max(Math.floor(room * PULSE_SHARE), LEAST_ROOM / 2));
  for (let left = room - tokenCost(glimpse) - tokenCost(`${OWN_MARK}\n`); ; left -= 5) {
    const { text, included } = composeBriefing({
      ...request,
      budget: Math.max(left, 0),
      alreadyShown: gameplan + glimpse,
    });
    const briefing = `${OWN_MARK}\n${text}`;
    // Room that the briefing has no good use for shows more of the last turns.
    const pulse = [composePulse(session, room - tokenCost(briefing)), glimpse].find((each) =>
      fitsBudget(joinWakeUp({ gameplan, briefing, pulse: each }), budget),
    );
    const files = { gameplan, briefing, pulse: pulse ?? glimpse };
    if (pulse || left <= 0) return { ...files, included, tokens: tokenCost(joinWakeUp(files)) };
  }
}
