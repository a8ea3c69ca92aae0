/** What the elves' views say, in English and Brazilian Portuguese. */
import type { Catalogue } from '@fliperama/common';
import { en, type Words } from './en.ts';
import { ptBR } from './pt-br.ts';

export type { Words };
export { explainWave, wordFor } from './explain.ts';
export { howToPlay } from './how-to-play.ts';
export { formatLife } from './life.ts';

/** The words in each language. */
export const words: Catalogue<Words> = { en, 'pt-BR': ptBR };
