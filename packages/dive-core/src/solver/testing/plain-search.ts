/** The solo game solved the slow, obvious way: a memoised search that plays the real rules. */
import { legalActions, type DiveAction } from '../../game/actions.ts';
import { FLOOR, valuesIn, zoneAt } from '../../game/sea.ts';
import { startDive } from '../../game/setup.ts';
import {
  diverAt,
  publicView,
  type DiveState,
  type DiveView,
  type Script,
} from '../../game/state.ts';
import { play } from '../../turn/turn.ts';
import type { Prospect } from '../solver.ts';

/** One pair of dice for each sum, as often as that sum comes up. */
const PAIRS = [
  [1, 1],
  [1, 2],
  [1, 3],
  [2, 3],
  [3, 3],
];
const WAYS = [1, 2, 3, 2, 1];

/** Shares nothing with the solver but the rules. */
export class PlainSearch {
  private readonly known = new Map<string, Prospect>();

  /** The prospect before the first roll. */
  fromStart(air: number): Prospect {
    return mix(
      PAIRS.map((dice) => this.of(startDive({ air, script: { dice } }).state)),
      WAYS,
    );
  }

  /** The prospect of the best action. */
  of(view: DiveView): Prospect {
    const { depth, status, cargo, score } = diverAt(view);
    if (view.phase.type === 'over') {
      return { expectedScore: score, survival: Number(status === 'aboard') };
    }
    // Only one hunt leads to each find, so a find is never asked about twice.
    if (view.phase.type === 'find') return this.best(view);
    const key = [view.phase.type, view.air, depth, status, ...cargo.toSorted()].join();
    let prospect = this.known.get(key);
    if (!prospect) {
      // An empty diver on the floor can wait for any find, so the search goes straight to each.
      const waiting = view.phase.type === 'hunt' && depth === FLOOR && cargo.length === 0;
      prospect = waiting
        ? findsAt(depth)
            .map((value) =>
              this.after({ ...view, phase: { type: 'find', value } }, { type: 'keep' }),
            )
            .reduce(better)
        : this.best(view);
      this.known.set(key, prospect);
    }
    return prospect;
  }

  /** The prospect of one action, over everything that it may draw. */
  after(view: DiveView, action: DiveAction): Prospect {
    const next = ({ dice = [], finds = [] }: Script): DiveState => {
      const luck = { seed: 0, script: { dice, finds }, diceDrawn: 0, findsDrawn: 0 };
      return play(Object.assign(publicView(view), { luck }), action).state;
    };
    if (action.type === 'search') {
      const finds = findsAt(diverAt(view).depth).map((value) => this.of(next({ finds: [value] })));
      return mix(
        finds,
        finds.map(() => 1),
      );
    }
    const first = next({ dice: PAIRS[0] });
    if (first.luck.diceDrawn === 0) return this.of(first);
    return mix(
      PAIRS.map((dice, index) => this.of(index === 0 ? first : next({ dice }))),
      WAYS,
    );
  }

  private best(view: DiveView): Prospect {
    return legalActions(view)
      .map((action) => this.after(view, action))
      .reduce(better);
  }
}

function findsAt(depth: number): number[] {
  const [min, max] = valuesIn(zoneAt(depth));
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

function mix(prospects: readonly Prospect[], weights: readonly number[]): Prospect {
  const mean = (key: keyof Prospect): number =>
    prospects.reduce((sum, it, index) => sum + it[key] * (weights[index] ?? 0), 0) /
    weights.reduce((a, b) => a + b);
  return { expectedScore: mean('expectedScore'), survival: mean('survival') };
}

function better(a: Prospect, b: Prospect): Prospect {
  const tied = Math.abs(a.expectedScore - b.expectedScore) <= 1e-12 * a.expectedScore;
  return (tied ? b.survival > a.survival : b.expectedScore > a.expectedScore) ? b : a;
}
