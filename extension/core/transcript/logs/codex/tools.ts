import type { Chat } from '../chat.js';
import { decoded, fields, firstString, number, string, textOf, type Fields } from '../fields.js';
import { actionOf, commandLine } from '../tools/actions.js';
import type { Call } from '../tools/calls.js';
import { eventChanges, eventResult, outputResult } from './output.js';
import { Scripts } from './scripts.js';

/** Codex logs one tool call as a request, an event and an output, of which any may be missing. */
export class CodexTools {
  /** The running command that each `write_stdin` call asks about. */
  private readonly polled = new WeakMap<Call, Call>();

  private scripts: Scripts;

  constructor(private readonly chat: Chat) {
    this.scripts = new Scripts(chat.calls);
  }

  nextExchange(): void {
    this.scripts = new Scripts(this.chat.calls);
  }

  request(item: Fields, timestamp: string | null): void {
    const { calls } = this.chat;
    const id = firstString(item.call_id, item.id) ?? '';
    if (calls.find(id)) return;
    const tool = firstString(item.name) ?? 'shell';
    const input = item.arguments ?? item.input ?? item.action;
    const call = calls.start(id, tool, actionOf(tool, input), timestamp);
    if (tool === 'exec') this.scripts.start(call, string(input), timestamp);
    if (tool === 'wait') this.scripts.wait(call, string(fields(decoded(input)).cell_id));
    if (tool !== 'write_stdin') return;
    const running = calls.find(`process ${number(fields(decoded(input)).session_id)}`);
    if (running) this.polled.set(call, running);
  }

  output(item: Fields): void {
    const { calls } = this.chat;
    const call = calls.find(string(item.call_id));
    if (!call) return;
    const result = outputResult(item.output);
    if (call.tool === 'exec' || call.tool === 'wait') this.scripts.answer(call, textOf(item.output));
    if (call.tool !== 'write_stdin') {
      if (result.process) calls.alias(`process ${result.process}`, call);
      return calls.answer(call, result);
    }
    // A poll carries the exit code of the command that it asked about. The failure is not the poll's own.
    calls.answer(call, { ...result, status: 'ok' });
    const running = this.polled.get(call);
    const isAboutCommand = !result.output.startsWith('write_stdin');
    if (isAboutCommand && running?.command?.status === 'unknown' && running.exchange === call.exchange) {
      calls.answer(running, { ...result, output: `${running.command.output ?? ''}\n${result.output}`, size: 0 });
    }
  }

  /** `standsAlone`: the record may be the only one of its call. */
  commandEnded(event: Fields, timestamp: string | null, standsAlone: boolean): void {
    const { calls } = this.chat;
    const id = firstString(event.call_id, event.id) ?? '';
    const action = actionOf('shell', { command: commandLine(decoded(event.command)) });
    const known = calls.find(id) ?? (action.command ? this.scripts.take(action.command) : undefined);
    const call = known ?? (standsAlone ? calls.start(id, 'shell', action, timestamp) : undefined);
    if (call?.tool !== 'write_stdin') calls.answer(call, eventResult(event));
  }

  patchEnded(event: Fields, timestamp: string | null): void {
    const { calls } = this.chat;
    const id = firstString(event.call_id, event.id) ?? '';
    const changes = eventChanges(event);
    const named = calls.find(id);
    const known = named && named.tool !== 'exec' ? named : this.scripts.take();
    const call = known && !known.command ? known : calls.start(id, 'apply_patch', {}, timestamp);
    // The event's paths are absolute, where the patch's are relative to a folder that it does not name.
    if (changes.length) call.action = { changes };
    calls.answer(call, eventResult(event));
  }
}
