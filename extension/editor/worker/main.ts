// Runs operations for the extension. It is a process, not a thread: running out of memory cannot take the extension
// host with it, and the locks of a worker that was stopped belong to a dead process, so others take them over.
import { asRefusal } from '../../operations/perform.js';
import { tuneEngine, type Workload } from '../../operations/workload.js';
import { answer } from './answer.js';
import type { FromWorker, ToWorker } from './protocol.js';
import { thinned } from './thinned.js';

const running = new Map<number, AbortController>();

function send(message: FromWorker): void {
  if (process.connected) process.send?.(message);
}

/** A worker outlives brief work, and what follows needs the optimiser. */
function tune(workload: Workload): void {
  if (workload !== 'brief') tuneEngine(workload);
}

process.on('message', (message: ToWorker) => {
  const { id } = message;
  if (message.type === 'cancel') return running.get(id)?.abort();
  const controller = new AbortController();
  running.set(id, controller);
  const progress = thinned((progress) => send({ type: 'progress', id, progress }));
  answer(message, { progress, signal: controller.signal, tune })
    .then((answer) => send({ type: 'done', id, answer }))
    .catch((error: unknown) => {
      const refusal = asRefusal(error).toJSON();
      if (refusal.reason === 'internal_error') console.error(error);
      send({ type: 'refused', id, refusal });
    })
    .finally(() => running.delete(id));
});

process.on('disconnect', () => {
  for (const controller of running.values()) controller.abort();
  // Aborted work gets a moment to release its locks.
  setTimeout(() => process.exit(), 2000).unref();
});
