/** Standard input, a line at a time. Lines that come early wait their turn. */
import { createInterface } from 'node:readline';
import { interrupt } from '../shell/exit.ts';

/** A source of answers. */
export interface Lines {
  /** Shows the prompt, if any, and gives the next line, or `undefined` at the end of input. */
  next(prompt?: string): Promise<string | undefined>;
  /**
   * Waits for `ms`, or without it for as long as it takes, unless a line comes first, and gives that
   * line. Enter alone is used up by this; an answer typed ahead stays for `next`.
   */
  pause(ms?: number): Promise<string | undefined>;
  close(): void;
}

/** Opens standard input. With `editing`, the arrow keys and history work. */
export function openLines(editing: boolean): Lines {
  const { stdin, stdout } = process;
  const reader = createInterface({
    input: stdin,
    output: stdout,
    terminal: editing,
    crlfDelay: Infinity,
  });
  const lines = reader[Symbol.asyncIterator]();
  let coming: Promise<string | undefined> | undefined;
  const peek = (): Promise<string | undefined> =>
    (coming ??= lines.next().then(({ value }) => (value as string | undefined)?.trim()));
  let closed = false;
  reader.on('close', () => (closed = true));
  reader.on('SIGINT', () => {
    stdout.write('\n');
    interrupt();
  });
  return {
    async next(prompt) {
      if (prompt && !closed) {
        reader.setPrompt(prompt);
        reader.prompt();
      }
      const line = await peek();
      coming = undefined;
      return line;
    },
    async pause(ms) {
      let timer: NodeJS.Timeout | undefined;
      const late = new Promise<undefined>((resolve) => {
        if (ms !== undefined) timer = setTimeout(() => resolve(undefined), ms);
      });
      const line = await Promise.race([peek(), late]);
      clearTimeout(timer);
      if (line === '') coming = undefined;
      return line;
    },
    close() {
      reader.close();
      // A writer that keeps its end open would otherwise keep a finished game running.
      if (!stdin.isTTY) stdin.destroy();
    },
  };
}
