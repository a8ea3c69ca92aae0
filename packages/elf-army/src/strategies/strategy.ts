/** What a strategy is: an object that looks at a wave and plans it. The army does the shooting. */
import type { Dwarf } from '../units/dwarf.ts';
import type { Elf } from '../units/elf.ts';

/** What a strategy plans from. Neither list is ever empty, and a user's strategy gets copies. */
export interface Situation {
  /** The able elves, in order of enlistment. */
  readonly elves: readonly Elf[];
  /** The living dwarves, in horde order. */
  readonly targets: readonly Dwarf[];
}

/** Who attacks. The army checks a plan before any shot. */
export interface Plan {
  /** Able elves, each at most once, in shooting order. */
  readonly order: readonly Elf[];
  /** The most arrows that nocturnal elves may fire between them. */
  readonly nightShotLimit?: number;
  /** The code reported for able elves who do not get to shoot; `held-back` by default. */
  readonly reason?: string;
}

/** A way to attack. `plan` can decline a wave by answering `{ refuse: 'the reason' }`. */
export interface Strategy {
  readonly name: string;
  /** The option in force, if any, for reports. */
  readonly option?: string;
  plan(situation: Situation): Plan | { readonly refuse: string };
}

/** Of so many able elves, how many of each kind a plan needs to see. It sends none of the later ones. */
type Need = (able: { readonly green: number; readonly night: number }) => number;

const everyone: Need = () => Infinity;
const builtInPlans = new WeakMap<Strategy['plan'], Need>();

/** Marks a strategy of this package. It changes no unit, so the army need not copy them for it. */
export function builtIn(strategy: Strategy, need: Need = everyone): Strategy {
  builtInPlans.set(strategy.plan, need);
  return strategy;
}

/** What a strategy needs to see. A user's own sees everyone. */
export function needOf(strategy: Strategy): Need {
  return builtInPlans.get(strategy?.plan) ?? everyone;
}

/** Whether the strategy plans with this package's own code. */
export function isBuiltIn(strategy: Strategy): boolean {
  return builtInPlans.has(strategy.plan);
}

/** The elves as strategies see them: nocturnal ones, and all others. Each list keeps its order. */
export function splitByKind(elves: readonly Elf[]): { green: Elf[]; night: Elf[] } {
  return {
    green: elves.filter((elf) => !elf.nocturnal),
    night: elves.filter((elf) => elf.nocturnal),
  };
}
