/** What the ghost lab says, in each language. */
import type { Catalogue } from '@fliperama/common';
import { en } from './en.ts';
import { ptBR } from './pt-br.ts';

/** Everything that the lab says, in one language. */
export type LabWords = typeof en;

/** The lab's catalogue. */
export const labWords: Catalogue<LabWords> = { en, 'pt-BR': ptBR };
