/** What is said about blind spots and grades. */
import type { Catalogue } from '@fliperama/common';
import { en } from './en.ts';
import { ptBR } from './pt-br.ts';

/** The catalogue. */
export const judgeWords: Catalogue<typeof en> = { en, 'pt-BR': ptBR };
