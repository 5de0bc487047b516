import type { Rule } from '../chat.js';
import { commit, doneTodo, openTodo, workingCommand } from './actions.js';
import {
  choice,
  deliveryState,
  leftOpen,
  putOff,
  rootCause,
  standingOffer,
  statement,
  summary,
  trap,
} from './agent.js';
import { admittedFailure, contradictedFix, rejectedCommand, replacedCommand, revertedEdit } from './dead-ends.js';
import {
  answeredQuestion,
  correction,
  openingRequest,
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
  admittedFailure,
  revertedEdit,
  replacedCommand,
  rejectedCommand,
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
  statement,
];
