import { fields, isFields, list, objects, string, type Fields } from '../fields.js';
import { actionOf, type Action } from '../tools/actions.js';

/** A tool call as the model made it. The response shows the same calls again, under other ids and names. */
export interface RoundCall {
  tool: string;
  action: Action;
  output: string;
}

const MAX_DEPTH = 60;

export function roundCalls(request: Fields): RoundCall[] {
  const { toolCallRounds, toolCallResults } = fields(fields(request.result).metadata);
  return objects(toolCallRounds)
    .flatMap((round) => objects(round.toolCalls))
    .map((call) => ({
      tool: string(call.name),
      action: actionOf(string(call.name), call.arguments),
      output: renderedText(fields(fields(toolCallResults)[string(call.id)]).content, 0),
    }));
}

/** A result is stored as the tree of prompt elements that produced it. */
function renderedText(node: unknown, depth: number): string {
  if (depth > MAX_DEPTH) return '';
  if (Array.isArray(node)) return list(node).reduce<string>((text, item) => text + renderedText(item, depth + 1), '');
  if (!isFields(node)) return string(node);
  return (
    (node.lineBreakBefore === true ? '\n' : '') +
    renderedText(node.text ?? node.value ?? node.node ?? node.children, depth + 1)
  );
}
