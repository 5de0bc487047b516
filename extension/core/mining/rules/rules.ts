import type { Rule } from '../chat.js';
import { commit, doneTodo, openTodo, workingCommand } from './actions.js';
import {
  choice,
  deliveryState,
  leftOpen,
  problem,
  putOff,
  report,
  rootCause,
  standingOffer,
  statement,
  summary,
  trap,
} from './agent.js';
import { admittedFailure, contradictedFix, failedSuggestion, undoneOnRequest } from './dead-ends.js';
import { impossibleCommand, rejectedCommand, replacedCommand } from './failed-commands.js';
import { restoredFile, revertedEdit } from './reverts.js';
import {
  answeredQuestion,
  correction,
  openingRequest,
  openingRule,
  pastedRequirement,
  remark,
  request,
  standingInstruction,
  statedGoal,
  unansweredRequest,
} from './user.js';

/** The surest first: a passage goes to the first rule that finds it. */
export const RULES: Rule[] = [
  openingRequest,
  contradictedFix,
  undoneOnRequest,
  failedSuggestion,
  admittedFailure,
  revertedEdit,
  restoredFile,
  replacedCommand,
  impossibleCommand,
  rejectedCommand,
  openingRule,
  standingInstruction,
  statedGoal,
  unansweredRequest,
  answeredQuestion,
  correction,
  request,
  remark,
  pastedRequirement,
  openTodo,
  doneTodo,
  workingCommand,
  commit,
  leftOpen,
  standingOffer,
  rootCause,
  deliveryState,
  choice,
  trap,
  putOff,
  summary,
  problem,
  report,
  statement,
];
