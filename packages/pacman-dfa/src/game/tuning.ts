/** Every speed and timing of a game, as one plain value that a replay can store. */

/** Frames in one second of game time. */
export const FRAME_RATE = 60;

/** The length of a tile in the whole units of progress. A speed of 20 is one tile a second. */
export const TILE = 1200;

/** From the gentlest to the hardest. */
export const difficulties = ['easy', 'normal', 'hard'] as const;

/** Sets the ghosts' speed and the length of frights. */
export type Difficulty = (typeof difficulties)[number];

/** The fruit of each level. The last one stays. */
export const fruits = [
  { kind: 'cherry', points: 100 },
  { kind: 'strawberry', points: 300 },
  { kind: 'orange', points: 500 },
  { kind: 'apple', points: 700 },
  { kind: 'grapes', points: 1000 },
  { kind: 'banana', points: 2000 },
  { kind: 'watermelon', points: 3000 },
  { kind: 'pineapple', points: 5000 },
] as const;

/** A kind of fruit. */
export type FruitKind = (typeof fruits)[number]['kind'];

/** What changes from level to level. Speeds are in units a frame, and times in frames. */
export interface LevelTuning {
  readonly pacmanSpeed: number;
  readonly ghostSpeed: number;
  /** A ghost's speed when scared or in a tunnel. */
  readonly slowSpeed: number;
  readonly frightFrames: number;
  /** The lengths of scatter, chase, scatter and so on. After the last it is chase for good. */
  readonly phases: readonly number[];
  /** The wait between one ghost's release from the pen and the next. */
  readonly releaseFrames: number;
  readonly fruit: { readonly kind: FruitKind; readonly points: number };
}

/** The numbers of one game. */
export interface Tuning {
  /** The last entry serves for all later levels. */
  readonly levels: readonly LevelTuning[];
  readonly lives: number;
  readonly extraLifeScore: number;
  /** With `false`, energizers are plain dots. */
  readonly energizers: boolean;
  /** How far past a tile's centre Pac-Man may still take a turn. */
  readonly lateTurn: number;
  readonly leavingSpeed: number;
  readonly eatenSpeed: number;
  readonly reviveFrames: number;
  readonly warningFrames: number;
  readonly fruitFrames: number;
  readonly refillFrames: number;
  readonly pauses: { readonly ready: number; readonly dying: number; readonly cleared: number };
}

/** The ghosts' speed as a share of Pac-Man's, and a fright's seconds on level 1. */
const challenges = {
  easy: { pace: 0.72, fright: 9 },
  normal: { pace: 0.88, fright: 6 },
  hard: { pace: 0.98, fright: 3 },
};

const frames = (seconds: number): number => Math.round(seconds * FRAME_RATE);

/** The standard numbers for a difficulty. */
export function tuningFor(difficulty: Difficulty): Tuning {
  const { pace, fright } = challenges[difficulty];
  return {
    levels: fruits.map((fruit, above) => {
      const pacmanSpeed = 150 + 5 * above;
      const ghostSpeed = Math.round(pacmanSpeed * Math.min(0.99, pace + 0.01 * above));
      const scatter = above < 4 ? 7 : 5;
      return {
        pacmanSpeed,
        ghostSpeed,
        slowSpeed: Math.round(ghostSpeed * 0.55),
        frightFrames: frames(fright * (1 - 0.1 * above)),
        phases: [scatter, 20, scatter, 20, 5, 20, 5].map(frames),
        releaseFrames: frames(3 - 0.25 * above),
        fruit,
      };
    }),
    lives: 3,
    extraLifeScore: 10_000,
    energizers: true,
    lateTurn: 360,
    leavingSpeed: 80,
    eatenSpeed: 300,
    reviveFrames: frames(1.5),
    warningFrames: frames(2),
    fruitFrames: frames(9),
    refillFrames: frames(10),
    pauses: { ready: frames(1.5), dying: frames(1.5), cleared: frames(1.5) },
  };
}
