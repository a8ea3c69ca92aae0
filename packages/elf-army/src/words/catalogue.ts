/** The battle's words, by language. */
import type { Catalogue } from '@fliperama/common';
import { en, type Words } from './en.ts';
import { ptBR } from './pt-br.ts';

/** The words in each language. */
export const words: Catalogue<Words> = { en, 'pt-BR': ptBR };
