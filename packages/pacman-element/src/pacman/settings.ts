/** Which of the element's properties are a game's settings. */
import type { Difficulty, Maze } from '@fliperama/pacman-dfa';
import type { Replay } from '@fliperama/pacman-dfa/replay';

/** A count, names between commas, a file's text, or a list of names, texts, automata and objects in the JSON format. */
export type GhostChoice = number | string | readonly (string | object)[];

/** The element's settings. */
export interface Settings {
  ghosts?: GhostChoice;
  ghostSrc?: string;
  maze?: Maze | string;
  mazeSrc?: string;
  difficulty?: Difficulty;
  seed?: number | string;
  refill?: boolean;
  tour?: boolean;
  daily?: string;
  challenge?: string;
  replay?: Replay | string;
}

/** The settings on their element, whose child scripts are settings too. */
export type Choices = Element & Settings;

/** The properties whose change ends a game. */
export const SETTINGS = [
  'ghosts',
  'ghostSrc',
  'difficulty',
  'seed',
  'maze',
  'mazeSrc',
  'refill',
  'tour',
  'daily',
  'challenge',
  'workerSrc',
  'replay',
];
