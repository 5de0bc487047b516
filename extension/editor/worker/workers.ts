import type { Answer, Request } from './protocol.js';
import { WorkerProcess, type Following } from './worker-process.js';

const IDLE_MS = 10 * 60_000;
/** Short work can turn out long, as when a huge session is opened. After this long, a spare takes the next. */
const HELD_UP_MS = 1000;

/** Short work shares one warm worker. Long work gets its own, so a search never waits behind an import. */
export class Workers {
  private readonly shared: WorkerProcess;
  private readonly spare: WorkerProcess;
  private readonly dedicated = new Set<WorkerProcess>();
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly script: string,
    private readonly log: (line: string) => void,
  ) {
    this.shared = new WorkerProcess(script, log);
    this.spare = new WorkerProcess(script, log);
  }

  short(request: Request, following?: Following): Promise<Answer> {
    const worker = (this.shared.busyMs ?? 0) > HELD_UP_MS ? this.spare : this.shared;
    return worker.request(request, following).finally(() => {
      clearTimeout(this.idleTimer);
      this.idleTimer = setTimeout(() => this.stopIdle(), IDLE_MS).unref();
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
    for (const worker of [this.shared, this.spare, ...this.dedicated]) worker.stop();
  }

  private stopIdle(): void {
    for (const worker of [this.shared, this.spare]) if (worker.busyMs === null) worker.stop();
  }
}
