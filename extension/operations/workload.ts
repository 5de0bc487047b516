// Sets V8 up for the kind of work that an operation declares.
import { setFlagsFromString } from 'node:v8';

export type Workload = 'brief' | 'bulk';

const FLAGS: Record<Workload, { tuned: string; usual: string }> = {
  // It ends before optimised code would be ready, and Node waits for the optimiser.
  brief: { tuned: '--no-opt', usual: '--opt' },
  // Left to itself the heap grows to several times what is live, which on a gigabyte of logs is over 300 MB.
  bulk: { tuned: '--heap-growing-percent=20', usual: '--heap-growing-percent=0' },
};

/** Holds for the rest of the process. */
export function tuneEngine(workload: Workload): void {
  const { tuned, usual } = FLAGS[workload];
  setFlagsFromString(tuned);
  // Compiled code is saved at exit, and a later start accepts it only under the flags that it was saved with.
  process.prependOnceListener('exit', () => setFlagsFromString(usual));
}
