/** What the terminal and the page say about Pac-Man, in each language. */
import type { Catalogue, Lang } from '@fliperama/common';
import { en } from './en.ts';
import { ptBR } from './pt-br.ts';

export { labWords, type LabWords } from '../lab/words/index.ts';

/** Everything that is said, in one language. */
export type Words = typeof en;

/** The catalogue. */
export const words: Catalogue<Words> = { en, 'pt-BR': ptBR };

/** What to call a ghost: the four built-in names are translated, and any other is kept. */
export function ghostLabel(name: string, lang: Lang): string {
  return Object.entries(words[lang].ghosts).find(([key]) => key === name)?.[1] ?? name;
}
export { diagramWords } from './diagram.ts';
export { analysisWords } from './analysis.ts';
