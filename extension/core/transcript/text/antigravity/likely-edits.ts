import { linkedPaths } from '../links.js';
import { isAgentFile } from '../workspace.js';
import type { Step } from './steps.js';

/** Prose that links more files than this is a survey, not an announcement of the next edit. */
const MAX_ANNOUNCED = 2;

/**
 * Guesses the files behind a turn's unnamed edits, by step. An edit most likely changed the file that the agent had
 * just viewed or announced. Edits left over go to the files that the prose after them links, in order.
 */
export function likelyEdits(steps: Step[]): Map<Step, string> {
  const guesses = new Map<Step, string>();
  if (!steps.some((step) => step.kind === 'edit')) return guesses;
  const guessed = new Set<string>();
  const unexplained: Step[] = [];
  let explained = 0;
  let inHand: string[] = [];
  const guess = (step: Step, path: string): void => {
    guesses.set(step, path);
    guessed.add(path);
  };
  for (const step of steps) {
    if (step.kind === 'view') inHand = isProjectFile(step.path) ? [step.path] : [];
    else if (step.kind === 'command' || step.kind === 'list') inHand = [];
    else if (step.kind === 'edit' && !step.path) {
      const path = inHand.shift();
      if (path) guess(step, path);
      else unexplained.push(step);
    } else if (step.kind === 'prose') {
      const linked = [...new Set(linkedPaths(step.text))].filter(isProjectFile);
      const announces = linked.length <= MAX_ANNOUNCED && step !== steps.at(-1);
      if (announces && linked.length > 0) inHand = linked;
      if (announces) continue;
      for (const path of linked) {
        const edit = unexplained[explained];
        if (!edit || guessed.has(path)) continue;
        guess(edit, path);
        explained++;
      }
    }
  }
  return guesses;
}

function isProjectFile(path: string): boolean {
  return /(?:\.\w{1,12}|\/(?:Docker|Make)file)$/.test(path) && !isAgentFile(path);
}
