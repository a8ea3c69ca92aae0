/** A progress bar on standard error. It leaves the keyboard alone, so Ctrl-C still works. */
import { onExit } from './exit.ts';
import { bar, clip } from './layout.ts';

const CLEAR_LINE = '\r\x1b[K';
const REDRAW_MS = 80;

/** Runs `work` under a bar that it updates. Nothing shows where standard error is no terminal. */
export async function withProgress<Result>(
  label: string,
  work: (update: (done: number, total: number) => void) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return work(() => undefined);
  const erase = onExit(() => stderr.write(CLEAR_LINE));
  let drawnAt = 0;
  try {
    return await work((done, total) => {
      if (Date.now() - drawnAt < REDRAW_MS) return;
      drawnAt = Date.now();
      const line = `${label} ${bar(done / total, 24)} ${Math.floor((100 * done) / total)}%`;
      stderr.write(CLEAR_LINE + clip(line, (stderr.columns || 80) - 1));
    });
  } finally {
    erase();
  }
}
