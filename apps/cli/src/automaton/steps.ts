/** `--steps`: a construction's work, as a lecturer would write it on the board. */
import { explainStep, type Explanation, type Steps } from '@fliperama/automata/languages';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { table } from '../shell/layout.ts';
import { plain } from '../shell/plain.ts';
import { textWidth, wrap } from '../shell/wrap.ts';
import { problem } from './flags.ts';

/** One step in words, with its table if it has one. */
export type WorkedStep = Omit<Explanation, 'states'> & { readonly type: string };

/** Nobody reads further, and the work of a large machine would fill the memory. */
const MAX_CHARACTERS = 500_000;

/** The steps in words, as far as the limit. */
export async function explain(context: Context, steps: Steps<unknown>): Promise<WorkedStep[]> {
  const worked: WorkedStep[] = [];
  let characters = 0;
  await interruptibly(() => {
    for (const step of steps) {
      const { text, table } = explainStep(step, context.lang);
      for (const cell of [text, ...(table?.rows.flat() ?? [])]) characters += cell.length + 1;
      if (characters > MAX_CHARACTERS) break;
      worked.push({ type: step.type, text, ...(table && { table }) });
    }
  });
  if (characters > MAX_CHARACTERS)
    context.report('warning', [problem('steps-cut-short', worked.length)]);
  return worked;
}

/** The steps as numbered paragraphs, each with its table below it. */
export function stepLines({ colors }: Context, steps: readonly WorkedStep[]): string[] {
  const digits = String(steps.length).length;
  const margin = ' '.repeat(digits + 2);
  return steps.flatMap((step, at) => {
    const number = colors.bold(`${String(at + 1).padStart(digits)}. `);
    const text = wrap(plain(step.text), textWidth() - margin.length);
    const { head = [], rows = [] } = step.table ?? {};
    const cells = [head.map((it) => colors.dim(plain(it))), ...rows.map((row) => row.map(plain))];
    const grid = rows.length > 0 ? table(cells, 'l'.repeat(head.length)) : [];
    return [
      ...text.map((line, row) => (row === 0 ? number : margin) + line),
      ...grid.map((line) => `${margin}  ${line}`),
      '',
    ];
  });
}
