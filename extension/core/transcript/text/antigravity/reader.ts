import type { Reading, TextReader } from '../../reader.js';
import { Chats } from '../chats.js';
import { firstUnfenced, withoutQuoted } from '../fences.js';
import { withPlainLinks } from '../links.js';
import { sectionsAt, withoutClosingRule, withoutDivider } from '../sections.js';
import { isoTime } from '../time.js';
import { inferWorkspace, isAgentFile } from '../workspace.js';
import { likelyEdits } from './likely-edits.js';
import { type Step, stepsOf } from './steps.js';

const TITLE = /^#{1,2} (?:Cascade |Codeium )?Chat Conversation *$/m;
const NOTE = /^ {0,2}Note: [_*]This is (?:purely the output|an auto-generated export).*$/m;
/** The second form is Codeium's of 2024. */
const ROLE = /^ {0,2}(?:### (User Input|Planner Response)|\*\*(User|Codeium)\*\* [_*]at (.{6,40})[_*]) *$/m;
const MARK = new RegExp(`${ROLE.source}|${TITLE.source}`, 'gm');
const SIGNATURE = new RegExp(`${TITLE.source}|${NOTE.source}`, 'm');
const ACTION = /^[*_](?:Edited relevant file|User accepted the command|Viewed \[|Listed directory \[|Grep searched)/gm;
const MACHINE_PROMPT = /^(?:This is a system-generated message|The USER performed the following action)/;

/** Antigravity took its export over from Windsurf; only the title differs. */
function exportReader(format: 'antigravity-export' | 'windsurf-export'): TextReader {
  return {
    detect(head) {
      const first = firstUnfenced(head, MARK);
      if (!first || /Cascade|Codeium/.test(first[0]) !== (format === 'windsurf-export')) return -1;
      const role = firstUnfenced(head, new RegExp(ROLE, 'gm'));
      if (TITLE.test(first[0])) return role || firstUnfenced(head, new RegExp(NOTE, 'gm')) ? first.index : -1;
      // Without its title, the headings alone could be those of any document.
      const replies = head.match(/^### Planner Response *$/gm)?.length ?? 0;
      const opensFile = replies > 0 && !head.slice(0, first.index).trim();
      return opensFile || replies > 1 || firstUnfenced(head, ACTION) ? first.index : -1;
    },
    read: (text) => readExport(text, new Chats(format)),
  };
}

export const antigravityExport = exportReader('antigravity-export');
export const windsurfExport = exportReader('windsurf-export');

function readExport(text: string, chats: Chats): Reading {
  const sections = sectionsAt(text, withoutQuoted(text, [...text.matchAll(MARK)], SIGNATURE));
  const isTitle = (n: number): boolean => TITLE.test(sections[n]?.mark[0] ?? '');
  // Whose words stand above the first heading is unknown; actions there are the agent's.
  let turn: Step[] = actionsOf(stepsOf(text.slice(0, sections[0]?.mark.index), false));
  const endTurn = (): void => {
    addAgentSteps(chats, turn);
    turn = [];
  };
  sections.forEach(({ mark, body }, n) => {
    const message = mark[2] ? codeiumMessage(body) : body;
    const steps = stepsOf(isTitle(n + 1) ? withoutDivider(message) : message, n === sections.length - 1);
    const byUser = mark[1] === 'User Input' || mark[2] === 'User';
    const prompt = byUser ? promptOf(steps) : '';
    if (prompt || isTitle(n)) endTurn();
    if (isTitle(n)) chats.start();
    if (prompt) chats.current.prompt(prompt, isoTime(mark[3]?.replace(/^([^,]+), (.+)/, '$2 $1')));
    for (const step of byUser || isTitle(n) ? actionsOf(steps) : steps) turn.push(step);
  });
  endTurn();
  const reading = chats.reading();
  for (const session of reading.sessions) session.cwd = inferWorkspace(session);
  return reading;
}

/** In 2024 a rule closed each message, and a reply ended with a list of what the model had been shown. */
function codeiumMessage(body: string): string {
  return withoutClosingRule(body.split(/^[_*]Context Items Read \(\d+\):[_*]/m, 1)[0] ?? '');
}

function actionsOf(steps: Step[]): Step[] {
  return steps.filter((step) => step.kind !== 'prose');
}

function promptOf(steps: Step[]): string {
  const text = steps.flatMap((step) => (step.kind === 'prose' ? step.text.trim() : [])).join('\n\n');
  return MACHINE_PROMPT.test(text) ? '' : withPlainLinks(text);
}

function addAgentSteps(chats: Chats, steps: Step[]): void {
  if (steps.length === 0) return;
  const chat = chats.current;
  const likely = likelyEdits(steps);
  chat.agentTurn();
  for (const step of steps) {
    if (step.kind === 'prose') chat.say(withPlainLinks(step.text));
    else if (step.kind === 'unknown') chats.skip('unknown action lines');
    else if (step.kind === 'command') chat.ran(step.command, step.rejected ? 'rejected' : 'unknown');
    else if (step.kind === 'view' || step.kind === 'list') chat.view(step.path);
    else if (step.kind === 'edit') {
      const path = step.path ?? likely.get(step);
      if (!step.path) chat.unnamedEdit();
      if (path && !isAgentFile(path)) chat.edit({ path, certain: step.path !== undefined });
    }
  }
}
