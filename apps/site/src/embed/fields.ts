/** The settings that the builder offers. Each is an attribute, shown under its own name. */
import type { PageName } from '../words.ts';

/** One setting: a choice from a list, a text with an example, or a flag. */
export interface Field {
  readonly name: string;
  readonly choices?: readonly string[];
  readonly example?: string;
}

/** The settings of every game. `theme` is no attribute: it sets the page's `color-scheme`. */
export const commonFields: readonly Field[] = [
  { name: 'lang', choices: ['en', 'pt-BR'] },
  { name: 'theme', choices: ['light', 'dark'] },
];

/** Each game's own settings. */
export const gameFields: Partial<Record<PageName, readonly Field[]>> = {
  dive: [
    { name: 'players', example: 'Ana,bot:expert' },
    { name: 'rules', choices: ['classic', 'board'] },
    { name: 'air', example: '25' },
    { name: 'seed', example: '7' },
    { name: 'storage-key', example: 'my-dive' },
  ],
  pacman: [
    { name: 'ghosts', example: 'red,blue' },
    { name: 'difficulty', choices: ['easy', 'normal', 'hard'] },
    { name: 'maze', choices: ['full', 'compact'] },
    { name: 'seed', example: '7' },
    { name: 'show-automata' },
    { name: 'refill' },
  ],
  'ghost-lab': [{ name: 'storage-key', example: 'lesson-1' }],
  elves: [
    { name: 'strategy', choices: ['night-cap', 'night-last', 'alternating'] },
    { name: 'horde', example: '12' },
  ],
};
