/** The dive's words in every language. */
import type { Catalogue } from '@fliperama/common';
import { en } from './en.ts';
import { ptBR } from './pt-br.ts';

/** The words of one language. */
export type DiveWords = typeof en;

/** The words, by language. */
export const words: Catalogue<DiveWords> = { en, 'pt-BR': ptBR };
