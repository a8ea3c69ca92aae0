/**
 * Finds a battle's best plan, exactly. It is an A* search over the plain rules: battles are taken in
 * order of the fewest waves in which they could still be won, and those that stand alike are merged.
 */
import { FliperamaError } from '@fliperama/common';
import { finish, type Steps } from '../army/steps.ts';
import { Dwarf } from '../units/dwarf.ts';
import { playOrder, type Battle } from './battle.ts';
import { orders } from './orders.ts';
import { problem } from './words/index.ts';

/** The most that a search may try: waves, the units in them, and the arrows that they could fire. */
export const SEARCH_LIMITS = { waves: 50_000, units: 1_000_000, arrows: 100_000_000 } as const;

type Work = Record<keyof typeof SEARCH_LIMITS, number>;

/**
 * The won battle at the end of the best plan, or nothing if no plan wins. The best takes the fewest
 * waves, then wastes the fewest arrows, then loses the fewest elves. Its `plan` begins with the
 * orders that `from` has had. A search past {@link SEARCH_LIMITS} is refused as `search-too-large`.
 */
export function solve(from: Battle): Battle | undefined {
  return finish(solveInSteps(from));
}

/** {@link solve}, a wave at a time. */
export function* solveInSteps(from: Battle): Steps<Battle | undefined> {
  const work: Work = { waves: 0, units: 0, arrows: 0 };
  /** The battles to go on from, under the earliest wave in which each could be won. */
  const waiting: Battle[][] = [];
  const earliest = new Map<string, number>();
  const offer = (battle: Battle): void => {
    if (battle.end && battle.end !== 'won') return;
    const wave = battle.plan.length;
    const soonest = wave + fewestWavesLeft(battle);
    const position = positionOf(battle);
    if (soonest > battle.goal.waves || wave >= (earliest.get(position) ?? Infinity)) return;
    earliest.set(position, wave);
    (waiting[soonest] ??= []).push(battle);
  };

  offer(from);
  for (let waves = 0; waves < waiting.length; waves++) {
    let best: Battle | undefined;
    // The list grows meanwhile, with the battles that have lost no time.
    for (let battle; (battle = waiting[waves]?.shift());) {
      if (battle.end) {
        if (!best || isCheaper(battle, best)) best = battle;
        continue;
      }
      for (const order of orders) {
        charge(work, battle);
        offer(playOrder(battle, order));
        yield;
      }
    }
    if (best) return best;
  }
  return undefined;
}

function isCheaper({ totals: one }: Battle, { totals: other }: Battle): boolean {
  return (one.wasted - other.wasted || one.elvesLost - other.elvesLost) < 0;
}

/** An elf's life and experience follow from the arrows it has fired, and so do the battle's totals. */
function positionOf({ army, horde }: Battle): string {
  return `${army.elves.map((elf) => elf.arrows)};${horde.dwarves.map((dwarf) => dwarf.life)}`;
}

/** A lower bound: a dwarf takes at most one arrow from each elf in a wave, and arrows are not made. */
export function fewestWavesLeft({ army, horde }: Battle): number {
  const { able } = army.groupByStatus();
  const damage = arrowDamage();
  const hits = horde.dwarves.map((dwarf) => Math.ceil(dwarf.life / damage));
  if (sum(hits) > sum(able.map((elf) => elf.arrows))) return Infinity;
  const most = hits.reduce((one, other) => Math.max(one, other), 0);
  return most && Math.ceil(most / able.length);
}

function arrowDamage(): number {
  const dwarf = new Dwarf('Target');
  dwarf.takeArrow();
  return dwarf.fullLife - dwarf.life;
}

/** Counts a wave before it is tried, so that one too large is never begun. */
function charge(work: Work, { army, horde }: Battle): void {
  const targets = horde.dwarves.filter((dwarf) => dwarf.alive).length;
  work.waves++;
  work.units += army.elves.length + horde.dwarves.length;
  work.arrows += sum(army.elves.map((elf) => (elf.alive ? Math.min(elf.arrows, targets) : 0)));
  for (const [what, limit] of Object.entries(SEARCH_LIMITS) as [keyof Work, number][]) {
    if (work[what] > limit) throw new FliperamaError(problem('search-too-large', { what, limit }));
  }
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
