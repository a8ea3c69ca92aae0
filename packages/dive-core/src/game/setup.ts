/** The one gate from a user's options to a game. */
import { FliperamaError, MAX_SEED, checkWholeNumber, type Problem } from '@fliperama/common';
import { draftOf, type Step } from '../turn/draft.ts';
import { beginTurn } from '../turn/turn.ts';
import type { Script } from './luck.ts';
import { problem } from './problems.ts';
import { DEFAULT_AIR, DIE_SIDES, FLOOR, MAX_AIR, MAX_DIVERS, valuesIn, zoneAt } from './sea.ts';

/** How a game starts. */
export interface DiveOptions {
  /** One to six different names, in seat order. The default is one diver. */
  readonly players?: readonly string[];
  /** From 1 to 60. The default is 25. */
  readonly air?: number;
  /** The same seed and actions give the same game. The default is 0. */
  readonly seed?: number;
  readonly script?: Script;
}

/** Names for players who give none. Their initials differ, and they suit both languages. */
export const DEFAULT_NAMES: readonly string[] = ['Coral', 'Marina', 'Nino', 'Perla', 'Tito', 'Zoe'];

/** Starts a game, and plays up to its first choice. */
export function startDive(options: DiveOptions = {}): Step {
  const { players = DEFAULT_NAMES.slice(0, 1), air = DEFAULT_AIR, seed = 0, script } = options;
  const tank = checkWholeNumber('air', air, 1, MAX_AIR);
  const step = draftOf({
    rules: 'classic',
    tank,
    air: tank,
    divers: checkNames(players).map((name) => ({
      name,
      status: 'descending',
      depth: 0,
      cargo: [],
      score: 0,
    })),
    seat: 0,
    turn: 0,
    phase: { type: 'hunt' },
    luck: {
      seed: checkWholeNumber('seed', seed, 0, MAX_SEED),
      script: {
        dice: checkDraws('script.dice', script?.dice ?? [], 1, DIE_SIDES),
        finds: checkDraws('script.finds', script?.finds ?? [], 0, valuesIn(zoneAt(FLOOR))[1]),
      },
      diceDrawn: 0,
      findsDrawn: 0,
    },
  });
  beginTurn(step, 0);
  return step;
}

/** Reads `Ana,Bia` as names, and a lone number as that many default names. */
export function parsePlayers(text: string): readonly string[] {
  if (!/^\s*\d+\s*$/.test(text)) return checkNames(text.split(','));
  checkCount(Number(text));
  return DEFAULT_NAMES.slice(0, Number(text));
}

/** Returns the names trimmed, or refuses them with every one that is empty or repeated. */
export function checkNames(players: readonly string[]): readonly string[] {
  if (!Array.isArray(players)) throw new FliperamaError(problem('not-a-list', 'players'));
  checkCount(players.length);
  const names = Array.from(players, (name) => (typeof name === 'string' ? name.trim() : ''));
  const problems: Problem[] = [];
  names.forEach((name, seat) => {
    if (!name) problems.push(problem('missing-name', seat + 1));
    else if (names.indexOf(name) < seat) problems.push(problem('repeated-name', name));
  });
  if (problems.length > 0) throw new FliperamaError(problems);
  return names;
}

function checkCount(count: number): void {
  if (count < 1 || count > MAX_DIVERS) throw new FliperamaError(problem('player-count', count));
}

function checkDraws(name: string, draws: readonly number[], min: number, max: number): number[] {
  if (!Array.isArray(draws)) throw new FliperamaError(problem('not-a-list', name));
  return draws.map((draw, index) => checkWholeNumber(`${name}[${index}]`, draw, min, max));
}
