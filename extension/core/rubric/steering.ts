// Reads free text such as "focus on the campaign state, drop QA detail entirely".
import type { DefaultLine } from './defaults.js';
import type { Section } from './sections.js';
import { asksForAction } from './warnings.js';

export interface Steering {
  /** In the order given: a later one outranks an earlier one. */
  lines: DefaultLine[];
  /** What names no section. */
  focus: string[];
  /** What asks for work, and so must stay out of the block. */
  actions: string[];
}

const NOT = "(?:do not|don['’]?t|never|no need to)";
const VERBS: [Section, string][] = [
  [
    'keep',
    `${NOT} (?:drop|lose|forget|compress|summari[sz]e|omit)|focus(?: only)? on|concentrate on|keep|preserve|retain|remember|prioriti[sz]e`,
  ],
  ['drop', `${NOT} (?:keep|need|include|mention)|drop|forget|ignore|discard|skip|omit|remove|leave out|get rid of`],
  ['compress', 'compress|summari[sz]e|shorten|collapse|condense|point'],
  ['uncertain', "(?:i['’]?m |i am )?(?:unsure|not sure|uncertain)"],
];
const ANY_VERB = VERBS.map(([, verbs]) => verbs).join('|');
const FILLER = '(?:(?:and|but|also|please|just|then) )*';
const CLAUSE_END = new RegExp(
  `[;\\n]|(?<=[.!?])\\s+|(?:,| and| but)\\s+(?=${FILLER}(?:${ANY_VERB}|move)\\b|(?:and )?(?:then|afterwards|after that)\\b)`,
  'i',
);
const MOVE = /^(?:move|put) (.+) (?:to|into|in|under) (keep|compress|drop|uncertain)\b/i;
const POINTER =
  /\s*(?:→|->|,? (?:and )?(?:point(?:ing)? )?(?:to|at))\s*`?([\w./-]*[\w-](?:\.[a-z]\w{0,5}|\/[\w-]*))`?$/i;

function lineOf(clause: string): DefaultLine | null {
  const [, moved, target] = MOVE.exec(clause) ?? [];
  if (moved && target) return { section: target.toLowerCase() as Section, text: moved, pointer: '' };
  for (const [section, verbs] of VERBS) {
    const [, text] = new RegExp(`^(?:${verbs}):? (?:about )?(.+)`, 'i').exec(clause) ?? [];
    if (!text) continue;
    const pointed = section === 'compress' ? POINTER.exec(text) : null;
    return { section, text: text.slice(0, pointed?.index || undefined), pointer: pointed?.[1] ?? '' };
  }
  return null;
}

/** Parts "keep the schema and run the tests" before its second verb. */
function splitAtAction(clause: string): string[] {
  const joint = [...clause.matchAll(/,? and |, /g)].find(({ 0: mark, index }) => {
    const rest = clause.slice(index + mark.length);
    return rest.includes(' ') && asksForAction(rest) && !asksForAction(clause.slice(0, index));
  });
  return joint ? [clause.slice(0, joint.index), clause.slice(joint.index + joint[0].length)] : [clause];
}

export function parseSteering(text: string): Steering {
  const steering: Steering = { lines: [], focus: [], actions: [] };
  // "Compress X and point to Y" is one clause.
  for (const piece of text
    .replace(/,? and point (?=to|at)/gi, ' pointing ')
    .split(CLAUSE_END)
    .flatMap(splitAtAction)) {
    const whole = piece.trim().replace(/[.,]$/, '');
    const clause = whole.replace(new RegExp(`^${FILLER}`, 'i'), '');
    const line = lineOf(clause);
    if (line) steering.lines.push(line);
    else if (asksForAction(whole) || asksForAction(clause)) steering.actions.push(clause);
    else if (clause) steering.focus.push(clause);
  }
  return steering;
}
