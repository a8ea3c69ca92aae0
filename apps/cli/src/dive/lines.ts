/** Standard input, a line at a time. Lines that come early wait their turn. */
import { FliperamaError, defineProblems } from '@fliperama/common';
import { createInterface } from 'node:readline';
import { interrupt } from '../shell/exit.ts';
import { fileProblem } from '../shell/file-problems.ts';
import { noteInput } from '../shell/input.ts';
import { commandProblems } from './words/index.ts';

/** A source of answers. */
export interface Lines {
  /** Shows the prompt, if any, and gives the next line, or `undefined` at the end of input. */
  next(prompt?: string): Promise<string | undefined>;
  /**
   * Waits for `ms`, or without it for as long as it takes, unless a line comes first, and gives that
   * line. Enter alone is used up by this; an answer typed ahead stays for `next`.
   */
  pause(ms?: number): Promise<string | undefined>;
  /** Has `redraw`, in place of any earlier one, called after a resize. The prompt then follows it. */
  onResize(redraw: () => void): void;
  /** Draws again as after a resize, and keeps what is being typed. */
  redraw(): void;
  close(): void;
}

/** Opens standard input. With `editing`, the arrow keys and history work. */
export function openLines(editing: boolean): Lines {
  const { stdin, stdout } = process;
  const reader = stdin.isTTY
    ? createInterface({ input: stdin, output: stdout, terminal: editing, crlfDelay: Infinity })
    : undefined;
  const lines = reader?.[Symbol.asyncIterator]() ?? pipedLines();
  let coming: Promise<string | undefined> | undefined;
  const peek = (): Promise<string | undefined> =>
    (coming ??= lines.next().then(({ value }) => (value as string | undefined)?.trim()));
  let closed = false;
  reader?.on('close', () => (closed = true));
  reader?.on('SIGINT', () => {
    stdout.write('\n');
    interrupt();
  });
  let asking = false;
  let redraw: (() => void) | undefined;
  const resized = (): void => {
    redraw?.();
    if (redraw && asking && !closed) reader?.prompt(true);
  };
  if (editing) stdout.on('resize', resized);
  return {
    async next(prompt) {
      if (reader && prompt && !closed) {
        reader.setPrompt(prompt);
        reader.prompt();
      }
      asking = true;
      const line = await peek();
      asking = false;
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
    onResize: (listener) => void (redraw = listener),
    redraw: resized,
    close() {
      stdout.off('resize', resized);
      reader?.close();
      // A writer that keeps its end open would otherwise keep a finished game running.
      if (!stdin.isTTY) stdin.destroy();
    },
  };
}

/** An answer is a word or two. Without a limit, a line that never ends would fill the memory. */
const MAX_LINE_LENGTH = 1000;
/** A `\r` at the end of a chunk waits, since its `\n` may be in the next. */
const LINE_END = /\r?\n|\r(?!$)/;

const problem = defineProblems(commandProblems);

/** The lines of standard input, which is read only as far as they are asked for. */
async function* pipedLines(): AsyncGenerator<string, void> {
  const file = '-';
  if (noteInput(file).isDirectory()) throw new FliperamaError(fileProblem('is-folder', { file }));
  let open = '';
  let line = 1;
  const check = (text: string): string => {
    if (text.length <= MAX_LINE_LENGTH) return text;
    throw new FliperamaError(problem('line-too-long', MAX_LINE_LENGTH, { line }));
  };
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    const texts = (open + String(chunk)).split(LINE_END);
    open = texts.pop() ?? '';
    for (const text of texts) {
      yield check(text);
      line++;
    }
    check(open.replace(/\r$/, ''));
  }
  if (open) yield open;
}
