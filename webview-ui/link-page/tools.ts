// Offers the five tools through WebMCP.
import * as z from 'zod';
import { checkedInput } from '../../extension/core/link/input.js';
import { readPage } from '../../extension/core/link/paging.js';
import {
  chosenRetention,
  settingsByAgent,
  TOOLS,
  type ToolInput,
  type ToolName,
} from '../../extension/core/link/tools.js';
import { Refusal } from '../../extension/core/refusal.js';
import { refusalOf, type Desk } from './desk.js';
import { readSettings } from './memory.js';

interface Tool {
  name: string;
  description: string;
  inputSchema: object;
  annotations: { readOnlyHint: boolean; untrustedContentHint: boolean };
  execute(input: unknown): Promise<object>;
}

declare global {
  interface Document {
    modelContext?: { registerTool(tool: Tool): unknown };
  }
}

const AGENT = 'A browser agent';

type Handlers = { [Name in ToolName]: (input: ToolInput<Name>) => object | Promise<object> };

const handlersOn = (desk: Desk): Handlers => ({
  stage_handoff: ({ retentionDays, ...state }) =>
    desk.submitHandoff(state, chosenRetention(retentionDays, readSettings().retentionDays), AGENT),
  get_handoff_receipt: () =>
    desk.staged.some(({ kind }) => kind === 'handoff') ? { status: 'pending' } : (desk.created ?? { status: 'none' }),
  // Later pages come from what the first page fetched.
  read_handoff: async (wanted) =>
    readPage((wanted.offset ? desk.requireOpened() : await desk.refresh()).handoff, wanted),
  stage_contribution: (contribution) => desk.submitContribution(contribution, AGENT),
  handback_settings(asked) {
    desk.changeSettings(settingsByAgent(readSettings(), asked));
    return { status: 'ok', ...readSettings() };
  },
});

function toolNamed(name: ToolName, handle: (input: never) => object | Promise<object>): Tool {
  const { description, input, readOnly } = TOOLS[name];
  return {
    name,
    description,
    inputSchema: z.toJSONSchema(input, { io: 'input' }),
    annotations: {
      readOnlyHint: readOnly,
      untrustedContentHint: ['read_handoff', 'stage_contribution'].includes(name),
    },
    // WebMCP flattens a thrown error, so a refusal is returned as a value.
    async execute(given) {
      try {
        return await handle(checkedInput<unknown>(input, given ?? {}) as never);
      } catch (error) {
        return refusalOf(error).toJSON();
      }
    },
  };
}

/** For an agent that drives a browser without WebMCP. It answers as the real one does, in JSON text. */
function fallbackRegistry(): NonNullable<Document['modelContext']> {
  const tools = new Map<string, Tool>();
  const registry = {
    registerTool: (tool: Tool) => void tools.set(tool.name, tool),
    getTools: () =>
      Promise.resolve(
        [...tools.values()].map(({ name, description, inputSchema, annotations }) => ({
          name,
          description,
          inputSchema,
          annotations,
        })),
      ),
    async executeTool(tool: string | { name: string }, input?: unknown) {
      const found = tools.get(typeof tool === 'string' ? tool : tool.name);
      const unknown = new Refusal('wrong_tool', `There is no such tool. Use one of: ${[...tools.keys()].join(', ')}.`);
      return JSON.stringify(found ? await found.execute(input) : unknown);
    },
  };
  return registry;
}

export async function registerTools(desk: Desk): Promise<void> {
  const registry = (document.modelContext ??= fallbackRegistry());
  const handlers = Object.entries(handlersOn(desk)) as [ToolName, Handlers[ToolName]][];
  await Promise.all(handlers.map(([name, handle]) => Promise.resolve(registry.registerTool(toolNamed(name, handle)))));
}
