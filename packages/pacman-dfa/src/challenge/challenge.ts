/** A game as a code for a friend. It holds no score: reading it plays the game again. */
import { FliperamaError, MAX_SEED, defineProblems, type Source } from '@fliperama/common';
import {
  parseChallenge as parseCode,
  writeChallenge as writeCode,
} from '@fliperama/common/records';
import * as v from 'valibot';
import { digestOf } from '../game/digest.ts';
import { playFrame } from '../game/frame.ts';
import { Game } from '../game/game.ts';
import { fullSetup, type Setup } from '../game/setup.ts';
import { FRAME_RATE, difficulties } from '../game/tuning.ts';
import { MAX_GHOSTS } from '../maze/board.ts';
import { directions } from '../maze/direction.ts';
import { MAX_TOUR } from '../maze/tour.ts';
import { parseReplay } from '../replay/parse.ts';
import type { KeyPress, Replay } from '../replay/replay.ts';
import { automatonSchema } from '../replay/schema.ts';
import { writeReplay } from '../replay/write.ts';
import { challengeProblems } from '../words/index.ts';
import { nameSettings, namedGhosts, namedMazes, setUpNamed } from './settings.ts';
import type { NamedSettings } from './settings.ts';
import { parseTurns, writeTurns } from './turns.ts';

/** Pac-Man's name in codes, records and the daily's seed. */
export const GAME = 'pacman';

/** A page plays a challenge through before it shows it, so one lasts at most this long. */
const MAX_HOURS = 4;
const MAX_FRAMES = MAX_HOURS * 3600 * FRAME_RATE;

const problem = defineProblems(challengeProblems);

/** Somebody's game, as playing it again has shown it to be. */
export interface Challenge {
  /** Its `setup` is the game to play, and its `score` the one to beat. */
  readonly replay: Replay;
  /** The level reached. */
  readonly level: number;
  /** The score after each whole second, from 0. */
  readonly scores: readonly number[];
}

/** What a code holds. Settings that have no names travel as the text of an empty replay. */
interface Content {
  readonly seed: number;
  readonly settings: NamedSettings | string;
  readonly frames: number;
  readonly turns: string;
}

/** The code of a game so far. */
export function writeChallenge(replay: Replay): string {
  const { setup, frames } = replay;
  if (frames > MAX_FRAMES) throw new FliperamaError(problem('challenge-too-long', MAX_HOURS));
  const settings = nameSettings(setup) ?? writeReplay(playTurns(setup, [], 0).replay);
  const turns = writeTurns(playTurns(setup, replay.keys, frames).replay.keys);
  const content: Content = { seed: setup.seed, settings, frames, turns };
  return writeCode(GAME, content);
}

/** Reads the code in a link, a message or a file, and plays its game to find the score. */
export function parseChallenge(source: Source): Challenge {
  const { seed, settings, frames, turns } = parseCode(GAME, source, contentSchema());
  const setup =
    typeof settings === 'string'
      ? { ...parseReplay(settings).setup, seed }
      : setUpNamed(settings, seed);
  return playTurns(setup, parseTurns(turns) ?? [], frames);
}

/** The challenger's score at the moment that another game has reached. */
export function scoreAt({ scores, replay }: Challenge, frame: number): number {
  return frame >= replay.frames ? replay.score : (scores[Math.floor(frame / FRAME_RATE)] ?? 0);
}

/** Plays keys, and keeps only those that change Pac-Man's state: a held key repeats many times a second. */
function playTurns(setup: Setup, pressed: readonly KeyPress[], lastFrame: number): Challenge {
  const game = new Game({ ...fullSetup(setup), autopilot: false });
  const { pacman } = game;
  const keys: KeyPress[] = [];
  const scores: number[] = [];
  let next = 0;
  while (game.frame < lastFrame && game.stage !== 'over') {
    if (game.frame % FRAME_RATE === 0) scores.push(game.score);
    const press = pressed[next]?.frame === game.frame ? pressed[next++] : undefined;
    const heard = game.stage === 'playing' || game.stage === 'ready';
    const { state } = pacman;
    if (press) game.key = directions.indexOf(press.key);
    playFrame(game);
    if (press && heard && pacman.state !== state) keys.push(press);
  }
  const { frame: frames, score, level } = game;
  const replay = { setup: game.setup, keys, frames, score, digest: digestOf(game) };
  return { replay, level, scores };
}

function contentSchema(): v.GenericSchema<unknown, Content> {
  const whole = (most: number): v.GenericSchema<number> =>
    v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
  const ghost = v.union([v.picklist([...namedGhosts().keys()]), automatonSchema()]);
  const maze = v.picklist([...namedMazes().keys()]);
  const named = v.object({
    mazes: v.pipe(v.array(maze), v.minLength(1), v.maxLength(MAX_TOUR + 1)),
    ghosts: v.pipe(v.array(ghost), v.maxLength(MAX_GHOSTS)),
    difficulty: v.picklist(difficulties),
    refill: v.boolean(),
  });
  return v.object({
    seed: whole(MAX_SEED),
    settings: v.union([named, v.string()]),
    frames: whole(MAX_FRAMES),
    turns: v.pipe(
      v.string(),
      v.check((text) => parseTurns(text) !== undefined),
    ),
  });
}
