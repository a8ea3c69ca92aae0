/** The settings that an embed builder offers for the workbench. */
import type { EmbedSettings } from '@fliperama/element-kit';
import { embedWords } from './words/index.ts';

/** The attributes that a site's owner may want, with their labels and help. */
export const automatonSettings: EmbedSettings = (lang) => [
  { name: 'content', ...embedWords[lang].content, example: '(a+b)*abb' },
  { name: 'words', ...embedWords[lang].words, example: 'abb aabb abab' },
  { name: 'storage-key', ...embedWords[lang].storageKey, example: 'lesson-1' },
];
