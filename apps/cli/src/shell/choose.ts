/** Asks a person to pick from a list with the arrow keys. */
import { isCancel, select, type SelectOptions } from '@clack/prompts';
import { interrupt, onExit } from './exit.ts';

const SHOW_CURSOR = '\x1b[?25h';
const END_OF_INPUT = '\x04';

/** The value that was picked, or `undefined` if the input ended. Ctrl-C and Escape exit. */
export async function choose<Value>(question: SelectOptions<Value>): Promise<Value | undefined> {
  const { stdin, stdout } = process;
  const ended = new AbortController();
  const end = (): void => ended.abort();
  const watch = (key?: string): void => void (key === END_OF_INPUT && end());
  stdin.on('keypress', watch).on('end', end);
  const restore = onExit(() => {
    stdin.off('keypress', watch).off('end', end);
    stdout.write(SHOW_CURSOR);
  });
  // The library's instructions are in English only.
  const choice = await select({ ...question, showInstructions: false, signal: ended.signal });
  restore();
  if (!isCancel(choice)) return choice;
  return ended.signal.aborted ? undefined : interrupt();
}
