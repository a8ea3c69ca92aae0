/** What the terminal and the page say about Pac-Man, in each language. */
import type { Catalogue, Lang } from '@fliperama/common';
import { en } from './en.ts';
import { ptBR } from './pt-br.ts';

export { lessonWords } from '../exercises/words.ts';
export { judgeWords } from '../judge/words/index.ts';
export { labWords, type LabWords } from '../lab/words/index.ts';
export { replayControls } from './replay-controls.ts';
export { replayWords } from './replay.ts';
export { words } from './terminal.ts';

/** The part of `words` that a page needs. */
export const pageWords: Catalogue<typeof en> = { en, 'pt-BR': ptBR };

/** What to call a ghost: the four built-in names are translated, and any other is kept. */
export function ghostLabel(name: string, lang: Lang): string {
  return Object.entries(pageWords[lang].ghosts).find(([key]) => key === name)?.[1] ?? name;
}
