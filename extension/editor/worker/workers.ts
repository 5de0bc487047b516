import type { Answer, Request } from './protocol.js';
import { WorkerProcess, type Following } from './worker-process.js';

const IDLE_MS = 10 * 60_000;

/** Short work shares one warm worker. Long work gets its own, so a search never waits behind an import. */
export class Workers {
  private readonly shared: WorkerProcess;
  private readonly dedicated = new Set<WorkerProcess>();
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly script: string,
    private readonly log: (line: string) => void,
  ) {
    this.shared = new WorkerProcess(script, log);
  }

  short(request: Request, following?: Following): Promise<Answer> {
    return this.shared.request(request, following).finally(() => {
      clearTimeout(this.idleTimer);
      this.idleTimer = setTimeout(() => this.shared.busy || this.shared.stop(), IDLE_MS).unref();
    });
  }

  long(request: Request, following?: Following): Promise<Answer> {
    const worker = new WorkerProcess(this.script, this.log);
    this.dedicated.add(worker);
    return worker.request(request, following).finally(() => {
      this.dedicated.delete(worker);
      worker.stop();
    });
  }

  /** A later request starts them again. */
  dispose(): void {
    clearTimeout(this.idleTimer);
    for (const worker of [this.shared, ...this.dedicated]) worker.stop();
  }
}
