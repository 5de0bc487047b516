import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PageRefusal, ToPage, Workspace } from '../../extension/editor/pages/messages.js';
import type { InputOf, OperationName, OutputOf } from '../../extension/operations/catalog.js';
import { call, keep, listen, readKept, Refused, workspace } from './host.js';

function useHost(handle: (message: ToPage) => void): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => listen((message) => latest.current(message)), []);
}

/** Gets what the extension sent with `page.send`. */
export function useMessages<Body>(handle: (body: Body) => void): void {
  useHost((message) => message.type === 'own' && handle(message.body as Body));
}

export function useWorkspace(): Workspace {
  const [known, setKnown] = useState(workspace);
  useHost((message) => message.type === 'changed' && setKnown(message.workspace));
  return known;
}

/** State that survives the page being hidden and the window being reloaded. */
export function useKept<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => (readKept(key) as Value | undefined) ?? initial);
  return [
    value,
    (next) => {
      keep(key, next);
      setValue(next);
    },
  ];
}

export interface Loading<Output> {
  /** The latest result. It stays while the next one loads, so that nothing flickers. */
  output?: Output;
  refusal?: PageRefusal;
  /** True until the result for the present input has come. */
  loading: boolean;
}

const refusalOf = (error: unknown): PageRefusal =>
  error instanceof Refused ? error.refusal : { reason: 'internal_error', message: String(error) };

/** Runs a read-only operation, and again when its input, the history or the records change. A null input waits. */
export function useOperation<Name extends OperationName>(
  name: Name,
  input: InputOf<Name> | null,
  { delayMs = 0, project }: { delayMs?: number; project?: string } = {},
): Loading<OutputOf<Name>> {
  const key = JSON.stringify([name, input, project]);
  const [result, setResult] = useState<{ key?: string; output?: OutputOf<Name>; refusal?: PageRefusal }>({});
  useEffect(() => {
    if (input === null) return setResult({});
    const controller = new AbortController();
    let [running, stale] = [true, false];
    async function load(): Promise<void> {
      [running, stale] = [true, false];
      const next = await call(name, input as InputOf<Name>, { signal: controller.signal, project }).then(
        (output) => ({ output }),
        (error) => ({ refusal: refusalOf(error) }),
      );
      running = false;
      if (controller.signal.aborted) return;
      setResult({ key, ...next });
      if (stale) await load();
    }
    const timer = setTimeout(() => void load(), delayMs);
    // A change waits for the call under way: were that cancelled, a busy agent could keep any result from arriving.
    const stop = listen(({ type }) => {
      if (type !== 'changed') return;
      if (running) stale = true;
      else void load();
    });
    return () => {
      clearTimeout(timer);
      stop();
      controller.abort();
    };
  }, [key]);
  return { output: result.output, refusal: result.refusal, loading: input !== null && result.key !== key };
}

export interface Action {
  /** Resolves to the operation's result, or to undefined when it was refused. */
  run: <Name extends OperationName>(name: Name, input: InputOf<Name>) => Promise<OutputOf<Name> | undefined>;
  busy: boolean;
  refusal?: PageRefusal;
}

/** Runs operations on a click. Show `refusal` with `RefusalNotice`. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false });
  return {
    ...state,
    async run(name, input) {
      setState({ busy: true });
      try {
        const output = await call(name, input);
        setState({ busy: false });
        return output;
      } catch (error) {
        setState({ busy: false, refusal: refusalOf(error) });
        return undefined;
      }
    },
  };
}
