/** How each element is used, for a page to print beside it. */
import type { Lang } from '@fliperama/common';
import { labWords, pageWords } from './words/index.ts';

/** The rules of the game, a paragraph each. */
export const pacmanHelp = (lang: Lang): readonly string[] => pageWords[lang].rules;

/** The steps of working in the lab, a paragraph each. */
export const ghostLabHelp = (lang: Lang): readonly string[] => labWords[lang].steps;
