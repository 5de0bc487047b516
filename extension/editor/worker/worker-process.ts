import { fork, type ChildProcess } from 'node:child_process';
import { homedir } from 'node:os';
import { Refusal } from '../../core/refusal.js';
import type { Progress } from '../../operations/operation.js';
import type { Answer, FromWorker, Request, ToWorker } from './protocol.js';

export interface Following {
  progress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

interface Pending extends Following {
  startedAt: number;
  resolve(answer: Answer): void;
  reject(refusal: Refusal): void;
}

/** How long a stopped worker may take to finish its step. Every write is safe to interrupt. */
const GRACE_MS = 3000;

const cancelled = (): Refusal => new Refusal('cancelled', 'Cancelled.');

/** One worker. It starts with the first request, and again after it has stopped or died. */
export class WorkerProcess {
  private child: ChildProcess | undefined;
  private readonly pending = new Map<number, Pending>();
  private nextId = 1;

  constructor(
    private readonly script: string,
    private readonly log: (line: string) => void,
  ) {}

  /** How long its oldest request has been running, cancelled or not. Null when it has none. */
  get busyMs(): number | null {
    const [oldest] = this.pending.values();
    return oldest ? Date.now() - oldest.startedAt : null;
  }

  request(request: Request, following: Following = {}): Promise<Answer> {
    const { signal } = following;
    if (signal?.aborted) return Promise.reject(cancelled());
    const id = this.nextId++;
    const child = (this.child ??= this.start(request.trusted));
    const send = (message: ToWorker): void => void (child.connected && child.send(message));
    const cancel = (): void => {
      send({ type: 'cancel', id });
      this.pending.get(id)?.reject(cancelled());
    };
    signal?.addEventListener('abort', cancel);
    return new Promise<Answer>((resolve, reject) => {
      this.pending.set(id, { ...following, startedAt: Date.now(), resolve, reject });
      send({ type: 'call', id, ...request });
    }).finally(() => signal?.removeEventListener('abort', cancel));
  }

  stop(): void {
    const { child } = this;
    this.abandon(cancelled());
    if (!child) return;
    if (child.connected) child.disconnect();
    setTimeout(() => child.kill(), GRACE_MS).unref();
  }

  private start(trusted: boolean): ChildProcess {
    const child = fork(this.script, {
      cwd: homedir(),
      // The host's own flags, such as its inspector port, are not for the worker.
      execArgv: [],
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', ...(trusted ? {} : { BATON_NO_GIT: '1' }) },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    const died = (cause: string): void => {
      if (this.child !== child) return;
      this.abandon(new Refusal('worker_stopped', `Baton's background process stopped (${cause}). Try again.`));
    };
    child.stderr?.on('data', (chunk: Buffer) => this.log(chunk.toString().trimEnd()));
    child.on('message', (message: FromWorker) => this.receive(message));
    child.on('error', (error) => died(error.message));
    child.on('exit', (code, signal) => died(signal ?? `exit code ${code}`));
    return child;
  }

  private receive(message: FromWorker): void {
    if (message.type === 'progress') {
      const pending = this.pending.get(message.id);
      if (!pending?.signal?.aborted) pending?.progress?.(message.progress);
    } else if (message.type === 'done') this.take(message.id)?.resolve(message.answer);
    else {
      const { status: _status, reason, message: text, ...details } = message.refusal;
      this.take(message.id)?.reject(new Refusal(reason, text, details));
    }
  }

  private take(id: number): Pending | undefined {
    const pending = this.pending.get(id);
    this.pending.delete(id);
    return pending;
  }

  private abandon(refusal: Refusal): void {
    this.child = undefined;
    for (const id of [...this.pending.keys()]) this.take(id)?.reject(refusal);
  }
}
