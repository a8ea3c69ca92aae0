/** What each moment of a solo turn is worth under best play. Next turns come from the table. */
import type { DiveAction } from '../game/actions.ts';
import { FLOOR, MAX_CARGO, ZONE_VALUES, zoneAt } from '../game/sea.ts';
import { worth } from '../game/treasure.ts';
import { destination } from '../turn/swim.ts';
import { VALUES } from './cargoes.ts';
import { ROLLS, carrying, chanceOf, reach, type Position } from './position.ts';
import { ScoreTable } from './score-table.ts';

/** What lies ahead of a diver who plays as well as can be. */
export interface Prospect {
  readonly expectedScore: number;
  /** The chance of getting home, from 0 to 1. */
  readonly survival: number;
}

/** Which half of a prospect is wanted. */
type Measure = keyof Prospect;

/** Whether `value` is as good as `best`, allowing for the rounding of sums. */
export function asGood(value: number, best: number): boolean {
  return value >= best * (1 - 1e-12);
}

const SEARCH: DiveAction = { type: 'search' };
const DIRECTIONS: readonly DiveAction[] = [{ type: 'down' }, { type: 'back' }];

/** Follows a turn step by step. Its methods are named for the step that is about to happen. */
class Solver {
  private readonly table = new ScoreTable();
  /** Best play visits few positions, so survival is remembered for those alone. */
  private readonly turnSurvivals = new Map<number, number>();
  private readonly huntSurvivals = new Map<number, number>();

  /** The start of a turn. */
  breathe(at: Position, measure: Measure): number {
    if (at.air === 0) return 0;
    if (measure === 'expectedScore') return this.table.scoreOf(at);
    if (at.depth > reach(at.air, at.cargo.length)) return 0;
    const key = this.table.keyOf(at);
    return this.turnSurvivals.get(key) ?? remember(this.turnSurvivals, key, this.survive(at));
  }

  /** The dice are about to be rolled. */
  swim({ air, depth, returning, cargo }: Position, measure: Measure): number {
    let mean = 0;
    for (const roll of ROLLS) {
      const to = destination(depth, returning, roll, cargo.length);
      mean += chanceOf(roll) * this.arrive({ air, depth: to, returning, cargo }, measure);
    }
    return mean;
  }

  /** The swim has ended here: aboard, or with a hunt to make. */
  arrive(at: Position, measure: Measure): number {
    if (at.depth === 0) return measure === 'survival' ? 1 : worth(at.cargo);
    if (measure === 'expectedScore') return this.decide(at, huntsAt(at), measure);
    const key = this.table.keyOf(at);
    return (
      this.huntSurvivals.get(key) ??
      remember(this.huntSurvivals, key, this.decide(at, huntsAt(at), measure))
    );
  }

  /** A find has been seen. */
  weigh(at: Position, find: number, measure: Measure): number {
    const keep = this.table.scoreKeeping(at, find);
    const leave = this.table.scoreOf(at);
    if (measure === 'expectedScore') return Math.max(keep, leave);
    if (!asGood(keep, leave)) return this.breathe(at, measure);
    const take: DiveAction =
      at.cargo.length < MAX_CARGO ? { type: 'keep' } : { type: 'swap', index: cheapest(at) };
    return this.decide(at, [take, { type: 'leave' }], measure, find);
  }

  /** An action has been chosen. `find` is the value in question, for `keep` and `swap`. */
  act(at: Position, action: DiveAction, measure: Measure, find = 0): number {
    const { air, depth, cargo } = at;
    switch (action.type) {
      case 'down':
      case 'back':
        return this.swim({ air, depth, returning: action.type === 'back', cargo }, measure);
      case 'search': {
        const least = zoneAt(depth) * ZONE_VALUES;
        let sum = 0;
        for (let value = least; value < least + ZONE_VALUES; value++) {
          sum += this.weigh(at, value, measure);
        }
        return sum / ZONE_VALUES;
      }
      case 'keep':
        return this.breathe(carrying(at, [...cargo, find]), measure);
      case 'swap':
        return this.breathe(carrying(at, cargo.with(action.index, find)), measure);
      case 'drop':
        return this.breathe(carrying(at, cargo.toSpliced(action.index, 1)), measure);
      default:
        return this.breathe(at, measure);
    }
  }

  /**
   * The action with the highest expected score; among equals the safest, and then the first. It is
   * never a pass, and the rules list `keep` before `leave`, so best play never stalls.
   */
  best(at: Position, actions: readonly DiveAction[], find?: number): DiveAction {
    let best = actions[0] as DiveAction;
    if (actions.length === 1) return best;
    let most = -1;
    for (const action of actions) {
      // Any find may be left, so a search is always as good as a pass.
      if (action.type === 'pass') continue;
      const score = this.act(at, action, 'expectedScore', find);
      if (!asGood(score, most)) continue;
      const noGain =
        asGood(most, score) &&
        asGood(this.act(at, best, 'survival', find), this.act(at, action, 'survival', find));
      if (noGain) continue;
      best = action;
      most = score;
    }
    return best;
  }

  private decide(at: Position, actions: readonly DiveAction[], measure: Measure, find = 0): number {
    if (measure === 'survival') return this.act(at, this.best(at, actions, find), measure, find);
    let most = 0;
    for (const action of actions) most = Math.max(most, this.act(at, action, measure, find));
    return most;
  }

  private survive({ air, depth, returning, cargo }: Position): number {
    const at = { air: Math.max(0, air - cargo.length), depth, returning, cargo };
    if (cargo.length > 0 && !returning) return this.decide(at, DIRECTIONS, 'survival');
    // Waiting on the floor ends with the best find in hand, whenever that comes.
    const waiting = cargo.length === 0 && depth === FLOOR;
    return waiting
      ? this.breathe(carrying(at, [VALUES - 1]), 'survival')
      : this.swim(at, 'survival');
  }
}

function remember(known: Map<number, number>, key: number, value: number): number {
  known.set(key, value);
  return value;
}

/** A search, and the one drop that may be worth it. */
function huntsAt(at: Position): DiveAction[] {
  const mayDrop = at.cargo.length > (at.returning ? 1 : 0);
  return mayDrop ? [SEARCH, { type: 'drop', index: cheapest(at) }] : [SEARCH];
}

function cheapest({ cargo }: Position): number {
  return cargo.indexOf(Math.min(...cargo));
}

let shared: Solver | undefined;

/** The one solver of this thread, so that nothing is computed twice. */
export function solver(): Solver {
  return (shared ??= new Solver());
}
