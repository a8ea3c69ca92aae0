/** The browser's storage, which a page may block and a user may fill. */
import { FliperamaError } from '@fliperama/common';
import { problemMaker } from '@fliperama/common/internal';

const problem = problemMaker({
  'storage-failed': () => ({
    en: 'The browser’s storage is full or blocked, so this will not survive a reload. Download it to keep it.',
    'pt-BR':
      'O armazenamento do navegador está cheio ou bloqueado, e isto se perde ao recarregar. Baixe para guardar.',
  }),
});

/** The text stored under `key`, if there is any and storage is allowed. */
export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores `text` under `key`, or throws `storage-failed`, so that the user can be told. */
export function store(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
  } catch {
    throw new FliperamaError(problem('storage-failed'));
  }
}
