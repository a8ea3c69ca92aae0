/** The gate from a position that a user describes to its solution. */
import { FliperamaError, checkWholeNumber, defineProblems } from '@fliperama/common';
import { legalActions, type DiveAction } from '../game/actions.ts';
import { DEFAULT_AIR, FLOOR, MAX_AIR, MAX_CARGO, valuesIn, zoneAt } from '../game/sea.ts';
import { solverProblems } from '../words/index.ts';
import { VALUES } from './cargoes.ts';
import { exactHints, type Hint } from './hints.ts';
import { viewOf, type Position } from './position.ts';
import { solver, type Prospect } from './solver.ts';

/** A moment of a solo classic game. The default is its start, with 25 air. */
export interface SolveOptions extends Partial<Position> {
  /** Solves the hunt, after this turn's breath and swim, instead of the start of the turn. */
  readonly hunt?: boolean;
  /** Solves the choice about a find of this value, which the diver has just seen. */
  readonly find?: number;
}

/** The prospect under best play, and the worth of each way to go on. */
export interface Solution extends Prospect {
  /** The legal actions. Where the direction is forced, it is the only one. */
  readonly actions: readonly Hint[];
  /** The one that best play takes. */
  readonly best: DiveAction;
}

const problem = defineProblems(solverProblems);

/** Solves a position exactly. Throws a `FliperamaError` if the rules have no such position. */
export function solve(options: SolveOptions = {}): Solution {
  const midTurn = !!options.hunt || options.find !== undefined;
  const position = checkPosition(options, midTurn);
  const { air, depth, returning, cargo } = position;
  const find =
    options.find === undefined
      ? undefined
      : checkWholeNumber('find', options.find, ...valuesIn(zoneAt(depth)));
  const at = midTurn ? position : { ...position, air: Math.max(0, air - cargo.length) };
  const phase = midTurn ? 'hunt' : 'direction';
  const legal: readonly DiveAction[] =
    midTurn || (cargo.length > 0 && !returning)
      ? legalActions(
          viewOf(at, find === undefined ? { type: phase } : { type: 'find', value: find }),
        )
      : [{ type: returning ? 'back' : 'down' }];
  const actions = exactHints(at, legal, find);
  const best = solver().best(at, legal, find);
  const { expectedScore, survival } = actions[legal.indexOf(best)] as Hint;
  return { expectedScore, survival, actions, best };
}

function checkPosition(options: SolveOptions, midTurn: boolean): Position {
  const { air = DEFAULT_AIR, depth = 0, cargo = [], returning = false } = options;
  const at = {
    // The turn that empties the tank is still played to its end.
    air: checkWholeNumber('air', air, midTurn ? 0 : 1, MAX_AIR),
    depth: checkWholeNumber('depth', depth, 0, FLOOR),
    returning,
    cargo: Array.from(cargo, (value) => checkWholeNumber('cargo', value, 0, VALUES - 1)),
  };
  const weight = at.cargo.length;
  if (weight > MAX_CARGO) throw new FliperamaError(problem('too-much-cargo', weight));
  if (returning && weight === 0) throw new FliperamaError(problem('returning-empty'));
  if (at.depth === 0 && (weight > 0 || midTurn)) throw new FliperamaError(problem('not-in-water'));
  return at;
}
