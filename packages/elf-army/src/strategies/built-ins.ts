/** The built-in strategies. Flags, help, menus, comparisons and reports follow `builtIns`. */
import { FliperamaError } from '@fliperama/common';
import { checkStrategy } from '../army/plan.ts';
import type { WaveReport } from '../army/report.ts';
import type { Elf } from '../units/elf.ts';
import { problem, type BattleWords, type StrategyName } from '../words/index.ts';
import { builtIn, splitByKind, type Strategy } from './strategy.ts';

/** 30% of a count, rounded down. Multiplying first is exact; `0.3 * 9 * 10` falls short of 27. */
function nightShare(count: number): number {
  return Math.floor((count * 3) / 10);
}

/**
 * Enlistment order, with night elves firing at most 30% of the intentions (able elves x targets).
 * With `wholeElves` the cap counts elves instead of arrows, so it cuts no volley short.
 */
export function nightCap({ wholeElves = false } = {}): Strategy {
  return builtIn({
    name: 'night-cap',
    option: wholeElves ? 'whole-elves' : undefined,
    plan({ elves, targets }) {
      const reason = 'night-cap';
      if (!wholeElves) {
        return { order: elves, nightShotLimit: nightShare(elves.length * targets.length), reason };
      }
      let places = nightShare(elves.length);
      return { order: elves.filter((elf) => !elf.nocturnal || places-- > 0), reason };
    },
  });
}

/** Green elves first and night elves last, each in order of enlistment. */
export function nightLast(): Strategy {
  return builtIn({
    name: 'night-last',
    plan({ elves }) {
      const { green, night } = splitByKind(elves);
      return { order: [...green, ...night] };
    },
  });
}

/**
 * The kinds take turns, starting with the first able elf. An army that is not half and half is
 * refused as `unbalanced`, unless `trim` leaves the latest of the larger kind behind.
 */
export function alternating({ trim = false } = {}): Strategy {
  const strategy: Strategy = {
    name: 'alternating',
    option: trim ? 'trim' : undefined,
    plan({ elves }) {
      const { green, night } = splitByKind(elves);
      if (green.length !== night.length && !trim) {
        const counts = { green: green.length, night: night.length };
        throw new FliperamaError({ ...problem('unbalanced', counts), ...counts });
      }
      const leaders = elves[0]?.nocturnal ? night : green;
      const followers = leaders === night ? green : night;
      const order: Elf[] = [];
      for (const [index, leader] of leaders.entries()) {
        const follower = followers[index];
        if (follower) order.push(leader, follower);
      }
      return { order, reason: 'unpaired' };
    },
  };
  return builtIn(strategy, ({ green, night }) => (trim ? Math.min(green, night) || 1 : Infinity));
}

/** A switch that one of the strategies has. */
export type StrategyOption = keyof BattleWords['options'];

/** The switches that are on. */
export type StrategyOptions = Readonly<Partial<Record<StrategyOption, boolean>>>;

interface BuiltIn {
  readonly name: StrategyName;
  readonly option?: StrategyOption;
  readonly create: (options: StrategyOptions) => Strategy;
  /** The wave's arithmetic in a sentence. Without it, reports give the strategy's rule. */
  readonly explain?: (report: WaveReport, say: BattleWords['explain']) => string;
}

/** The strategy of whoever names none. */
export const DEFAULT_STRATEGY = 'night-cap';

/** Each built-in strategy, in the order in which lists show them. */
export const builtIns: readonly BuiltIn[] = [
  {
    name: 'night-cap',
    option: 'wholeElves',
    create: nightCap,
    explain({ able: { green, night }, targets, nightShotLimit, nightShots }, say) {
      const able = green + night;
      return nightShotLimit === undefined
        ? say.wholeElves(able, nightShare(able), night)
        : say.nightCap(able, targets, nightShotLimit, nightShots);
    },
  },
  {
    name: 'night-last',
    create: nightLast,
    explain: ({ able }, say) => say.nightLast(able.green, able.night),
  },
  {
    name: 'alternating',
    option: 'trim',
    create: alternating,
    explain: ({ able: { green, night } }, say) =>
      say.alternating(green, night, Math.min(green, night)),
  },
];

/** An option as flags, attributes and reports spell it: `whole-elves`. */
export function optionCode(option: StrategyOption): string {
  return option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Makes the built-in strategy called `name`, which heeds only its own option. */
export function strategyNamed(name: string, options: StrategyOptions = {}): Strategy {
  const found = builtIns.find((each) => each.name === name);
  if (found) return found.create(options);
  const known = builtIns.map((each) => each.name).join(', ');
  throw new FliperamaError(problem('unknown-strategy', { name: String(name), known }));
}

/** The built-in strategy of that name, or else the user's own strategy itself. */
export function strategyFor(given: string | Strategy, options: StrategyOptions): Strategy {
  return typeof given === 'string' ? strategyNamed(given, options) : checkStrategy(given);
}
