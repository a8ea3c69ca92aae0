/** The settings that an embed builder offers for this package's elements. */
import type { EmbedSettings } from '@fliperama/element-kit';
import { labEmbedWords, pacmanEmbedWords, pageWords } from './words/index.ts';

/** The game's attributes that a site's owner may want, with their labels and help. */
export const pacmanSettings: EmbedSettings = (lang) => {
  const say = pacmanEmbedWords[lang];
  return [
    { name: 'ghosts', ...say.ghosts, example: 'red,blue' },
    { name: 'difficulty', ...say.difficulty, choices: pageWords[lang].difficulties },
    { name: 'maze', ...say.maze },
    { name: 'tour', ...say.tour },
    { name: 'seed', ...say.seed, example: '7' },
    { name: 'show-automata', ...say.showAutomata },
    { name: 'casual', ...say.casual },
    { name: 'refill', ...say.refill },
  ];
};

/** The lab's attributes that a site's owner may want, with their labels and help. */
export const ghostLabSettings: EmbedSettings = (lang) => [
  { name: 'storage-key', ...labEmbedWords[lang].storageKey, example: 'lesson-1' },
  { name: 'no-hints', ...labEmbedWords[lang].noHints },
];
