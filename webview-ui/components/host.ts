// A page's line to the extension.
import type { PageRefusal, ToHost, ToPage, Workspace } from '../../extension/editor/pages/messages.js';
import type { InputOf, OperationName, OutputOf } from '../../extension/operations/catalog.js';

declare function acquireVsCodeApi(): {
  postMessage(message: ToHost): void;
  getState(): Record<string, unknown> | undefined;
  setState(state: Record<string, unknown>): void;
};

const editor = acquireVsCodeApi();
const listeners = new Set<(message: ToPage) => void>();
// A number that an earlier load of this page cannot have used.
let nextId = Date.now();

export let workspace: Workspace = { folder: null, multiRoot: false, trusted: false };

window.addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
  if (data.type === 'changed') workspace = data.workspace;
  for (const listener of [...listeners]) listener(data);
});

export function listen(listener: (message: ToPage) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export class Refused extends Error {
  constructor(readonly refusal: PageRefusal) {
    super(refusal.message);
  }
}

/** Runs an operation that the page is permitted. Rejects with `Refused`. */
export function call<Name extends OperationName>(
  name: Name,
  input: InputOf<Name>,
  { signal, project }: { signal?: AbortSignal; project?: string } = {},
): Promise<OutputOf<Name>> {
  const id = nextId++;
  const cancel = (): void => editor.postMessage({ type: 'cancel', id });
  signal?.addEventListener('abort', cancel);
  editor.postMessage({ type: 'call', id, name, input, project });
  return new Promise((resolve, reject) => {
    const stop = listen((message) => {
      if (!('id' in message) || message.id !== id) return;
      stop();
      signal?.removeEventListener('abort', cancel);
      if (message.type === 'done') resolve(message.output as OutputOf<Name>);
      else reject(new Refused(message.refusal));
    });
  });
}

export const announceReady = (): void => editor.postMessage({ type: 'ready' });
export const runCommand = (command: string, ...args: unknown[]): void =>
  editor.postMessage({ type: 'command', command, args });
export const applyFix = (reason: string): void => editor.postMessage({ type: 'fix', reason });
export const openFile = (path: string, line?: number): void => editor.postMessage({ type: 'openFile', path, line });
export const openSession = (session: string, turn?: number, query?: string, project?: string): void =>
  runCommand('baton.openSession', session, turn, query, project);
export const copy = (text: string): void => editor.postMessage({ type: 'copy', text });
/** Delivered to the page's `onMessage` in the extension. */
export const send = <Body>(body: Body): void => editor.postMessage({ type: 'own', body });

export const readKept = (key: string): unknown => editor.getState()?.[key];
export const keep = (key: string, value: unknown): void => editor.setState({ ...editor.getState(), [key]: value });
