import type { Progress, Style } from '../operations/operation.js';
import { plainStyle } from '../operations/perform.js';

// eslint-disable-next-line no-control-regex -- transcript text must not drive the terminal
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f]/g;
/** Noncharacters stand for colours until the text has been cleared of control characters. */
const COLOURS: Record<string, string> = { '\ufdd0': '1', '\ufdd1': '2', '\ufdd2': '1;33', '\ufdd3': '0' };

const marked =
  (start: string) =>
  (text: string): string =>
    `${start}${text}\ufdd3`;

export function outputStyle(): Style {
  const colour = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return colour ? { strong: marked('\ufdd0'), faint: marked('\ufdd1'), match: marked('\ufdd2') } : plainStyle;
}

export function printText(stream: NodeJS.WriteStream, text: string): void {
  const paint = (mark: string): string => (outputStyle() === plainStyle ? '' : `\x1b[${COLOURS[mark]}m`);
  const safe = text.replace(CONTROLS, '').replace(/[\ufdd0-\ufdd3]/g, paint);
  if (safe) stream.write(safe.endsWith('\n') ? safe : `${safe}\n`);
}

export function exitQuietlyOnClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  }
}

/** On a terminal, one line that rewrites itself. Elsewhere a line every few seconds, so that logs stay short. */
export function progressLine(): { show: (progress: Progress) => void; clear: () => void } {
  const live = process.stderr.isTTY;
  let last = Date.now();
  let shown = false;
  return {
    show({ message, done, total }) {
      if (Date.now() - last < (live ? 100 : 3000)) return;
      last = Date.now();
      const line = `${total ? `${Math.floor((100 * (done ?? 0)) / total)}% ` : ''}${message}`.replace(CONTROLS, '');
      process.stderr.write(live ? `\r\x1b[K${line.slice(0, (process.stderr.columns || 80) - 1)}` : `${line}\n`);
      shown = live;
    },
    clear() {
      if (shown) process.stderr.write('\r\x1b[K');
    },
  };
}

/** All of standard input, or what has come of it after `patienceMs`. */
export function readStdin(patienceMs?: number): Promise<string> {
  if (process.stdin.isTTY) return Promise.resolve('');
  return new Promise((resolve) => {
    let text = '';
    const finish = (): void => {
      clearTimeout(timer);
      process.stdin.destroy();
      resolve(text);
    };
    const timer = patienceMs ? setTimeout(() => setImmediate(finish), patienceMs) : undefined;
    process.stdin
      .setEncoding('utf8')
      .on('data', (piece: string) => (text += piece))
      .on('end', finish)
      .on('error', finish);
  });
}
