/** Answers from a pipe or a file, which may hold anything. */
import { FliperamaError, problemMaker } from '@fliperama/common';
import { fileProblem } from '../shell/file-problems.ts';
import { noteInput } from '../shell/input.ts';

/** An answer is a word or two. Without a limit, a line that never ends would fill the memory. */
const MAX_LINE_LENGTH = 1000;
/** A `\r` at the end of a chunk waits, since its `\n` may be in the next. */
const LINE_END = /\r?\n|\r(?!$)/;

const problem = problemMaker({
  'line-too-long': (limit: number) => ({
    en: `The line is past the limit of ${limit} characters. Give one answer a line.`,
    'pt-BR': `A linha passa do limite de ${limit} caracteres. Dê uma resposta por linha.`,
  }),
});

/** The lines of standard input, which is read only as far as they are asked for. */
export async function* pipedLines(): AsyncGenerator<string, void> {
  const file = '-';
  if (noteInput(file).isDirectory()) throw new FliperamaError(fileProblem('is-folder', { file }));
  let [open, line] = ['', 1];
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
