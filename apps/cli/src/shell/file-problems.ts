/** The system's file errors, in words that a user can act on. */
import { FliperamaError, problemMaker, problemsOf, type Problem } from '@fliperama/common';

/** Makes the problems of reading and writing files. */
export const fileProblem = problemMaker({
  'not-found': () => ({
    en: 'There is no such file or folder.',
    'pt-BR': 'Este arquivo ou pasta não existe.',
  }),
  'is-folder': () => ({
    en: 'This is a folder, and a file is needed.',
    'pt-BR': 'Isto é uma pasta, e é preciso um arquivo.',
  }),
  'not-a-file': () => ({
    en: 'This is a device or a pipe, and an ordinary file is needed.',
    'pt-BR': 'Isto é um dispositivo ou um pipe, e é preciso um arquivo comum.',
  }),
  'disk-full': () => ({
    en: 'There is no space left to write this.',
    'pt-BR': 'Não há mais espaço para gravar isto.',
  }),
  'no-permission': () => ({ en: 'Permission is denied.', 'pt-BR': 'Permissão negada.' }),
  'file-error': (reason: string) => ({
    en: `The file cannot be used (${reason}).`,
    'pt-BR': `Não é possível usar o arquivo (${reason}).`,
  }),
  'overwrites-input': () => ({
    en: 'This command reads that file, so it will not write over it. Choose another name.',
    'pt-BR': 'Este comando lê esse arquivo e não vai escrever por cima. Escolha outro nome.',
  }),
  'output-twice': () => ({
    en: 'Two outputs would go to the same place. Choose another name for one.',
    'pt-BR': 'Duas saídas iriam para o mesmo lugar. Escolha outro nome para uma delas.',
  }),
  'workbook-name': () => ({
    en: 'This command cannot write a workbook. Spreadsheets open CSV: for a table, end the name in .csv.',
    'pt-BR':
      'Este comando não grava pastas de trabalho. Planilhas abrem CSV: para uma tabela, termine o nome em .csv.',
  }),
  'stdin-twice': () => ({
    en: 'Standard input can be read only once.',
    'pt-BR': 'A entrada padrão só pode ser lida uma vez.',
  }),
});

type SystemCode = 'not-found' | 'is-folder' | 'no-permission' | 'disk-full';

const systemCodes: Readonly<Record<string, SystemCode>> = {
  ENOENT: 'not-found',
  ENOTDIR: 'not-found',
  EISDIR: 'is-folder',
  EACCES: 'no-permission',
  EPERM: 'no-permission',
  EROFS: 'no-permission',
  ENOSPC: 'disk-full',
  EDQUOT: 'disk-full',
};

/** The same problems, each placed in `file` unless it has one already. */
export function inFile(file: string, problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => ({ ...problem, file: problem.file ?? file }));
}

/** Whatever was thrown while using `path`, as an error that names it. */
export function fileError(path: string, error: unknown): FliperamaError {
  const file = path || '""';
  const { syscall, code = '' } = Object(error) as NodeJS.ErrnoException;
  if (!syscall) return new FliperamaError(inFile(file, problemsOf(error)));
  const known = systemCodes[code];
  return new FliperamaError(
    known ? fileProblem(known, { file }) : fileProblem('file-error', code, { file }),
  );
}

/** Runs `step`, and names `path` in whatever it throws. */
export function usingFile<Result>(path: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw fileError(path, error);
  }
}

const nameProblem = problemMaker({
  'not-found': (names: string) => ({
    en: `There is no such file, and the built-in names are ${names}.`,
    'pt-BR': `Este arquivo não existe, e os nomes embutidos são ${names}.`,
  }),
});

/** A missing file may be a mistyped built-in name. This throws its error again, listing the names. */
export function offerNames(names: readonly string[], file: string): (error: unknown) => never {
  return (error) => {
    if (problemsOf(error)[0]?.code !== 'not-found') throw error;
    throw new FliperamaError(nameProblem('not-found', names.join(', '), { file }));
  };
}
