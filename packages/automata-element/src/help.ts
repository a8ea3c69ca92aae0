/** How to use the workbench, for a page that shows it. */
import type { Lang } from '@fliperama/common';
import { helpWords } from './words/index.ts';

/** Each topic's heading and text. */
export function automatonHelp(lang: Lang): readonly (readonly [heading: string, text: string])[] {
  return helpWords[lang];
}
