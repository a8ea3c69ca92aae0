/** The one gate from a user's options to a game. */
import { FliperamaError, MAX_SEED, checkWholeNumber } from '@fliperama/common';
import { draftOf, type Step } from '../turn/draft.ts';
import { beginTurn } from '../turn/turn.ts';
import { freshLuck } from './luck.ts';
import { problem } from './problems.ts';
import { DEFAULT_AIR, DIE_SIDES, FLOOR, MAX_AIR, valuesIn, zoneAt } from './sea.ts';
import { DEFAULT_NAMES, checkNames } from './seats.ts';
import { RULES, type DiveState, type DiveView, type Rules, type Script } from './state.ts';
import { FULL_TRAIL } from './treasure.ts';

/** How a game starts. */
export interface DiveOptions {
  /** One to six names, in seat order; `bot:careful` seats a bot. The default is as few as may play. */
  readonly players?: readonly string[];
  /** The default is `classic`. */
  readonly rules?: Rules;
  /** From 1 to 60. The default is 25. */
  readonly air?: number;
  /** The same seed and actions give the same game. The default is 0. */
  readonly seed?: number;
  readonly script?: Script;
}

/** The fewest divers that each rule set takes. */
export const MIN_DIVERS: Readonly<Record<Rules, number>> = { classic: 1, board: 2 };

/** Starts a game, and plays up to its first choice. */
export function startDive(options: DiveOptions = {}): Step {
  const { air = DEFAULT_AIR, seed = 0, script } = options;
  const rules = checkRules(options.rules ?? 'classic');
  const names = checkNames(options.players ?? DEFAULT_NAMES.slice(0, MIN_DIVERS[rules]));
  if (names.length < MIN_DIVERS[rules]) throw new FliperamaError(problem('needs-company'));
  const tank = checkWholeNumber('air', air, 1, MAX_AIR);
  const step = draftOf({
    rules,
    tank,
    air: tank,
    dive: 1,
    trail: rules === 'board' ? FULL_TRAIL : [],
    divers: names.map((name) => ({
      name,
      status: 'descending',
      depth: 0,
      cargo: [],
      score: 0,
      hauls: [],
    })),
    seat: 0,
    turn: 0,
    phase: { type: 'hunt' },
    luck: freshLuck(checkWholeNumber('seed', seed, 0, MAX_SEED), {
      dice: checkDraws('script.dice', script?.dice ?? [], 1, DIE_SIDES),
      finds: checkDraws('script.finds', script?.finds ?? [], 0, valuesIn(zoneAt(FLOOR))[1]),
    }),
  });
  beginTurn(step, 0);
  return step;
}

/** A game that can be played on from what a player sees, with the dice and values of another seed. */
export function stateFromView(view: DiveView, seed: number): DiveState {
  const { rules, tank, air, dive, trail, divers, seat, turn, phase } = view;
  const luck = freshLuck(checkWholeNumber('seed', seed, 0, MAX_SEED));
  return { rules, tank, air, dive, trail, divers, seat, turn, phase, luck };
}

/** Returns the name of a rule set, or refuses it. */
export function checkRules(name: unknown): Rules {
  const rules = RULES.find((each) => each === name);
  if (!rules) throw new FliperamaError(problem('unknown-rules', String(name)));
  return rules;
}

function checkDraws(name: string, draws: readonly number[], min: number, max: number): number[] {
  if (!Array.isArray(draws)) throw new FliperamaError(problem('not-a-list', name));
  return draws.map((draw, index) => checkWholeNumber(`${name}[${index}]`, draw, min, max));
}
