/** The mission of a day. Everyone must get the same one from every release, so no draw here may change. */
import { Random } from '@fliperama/common';
import { dailySeed } from '@fliperama/common/records';
import { playOrder, playPlan, startBattle, type Battle, type Goal } from './battle.ts';
import { startMission, type Mission, type MissionElf } from './missions.ts';
import { orders, type Order } from './orders.ts';
import { fewestWavesLeft, solve } from './solver.ts';

/** The game's name in seeds, records and challenges. */
export const GAME = 'elves';

/** The best plan takes `par` waves, and the goal allows one more. */
const WAVES = { par: 3, allowed: 4 };
/** How many of all plans win. There is only one try, so it is kinder than the later missions. */
const WINNING_SHARE = { least: 0.04, most: 0.15 };
const TWISTS = ['elvesLost', 'wasted', 'nightShots', 'experience'] as const;
/** Lives at which a night elf has from 4 to 8 arrows to live. */
const FRAIL_LIVES = [1.2, 1.25, 1.3, 1.4, 1.5];
const NAMES = {
  green: ['Rowan', 'Ivy', 'Fern', 'Moss', 'Alder', 'Wren', 'Hazel', 'Sorrel'],
  night: ['Luna', 'Vesper', 'Nyx', 'Umbra', 'Mira', 'Orion'],
  dwarf: ['Flint', 'Borga', 'Cobalt', 'Hilda', 'Slate', 'Gruna', 'Basalt', 'Pip'],
};

type Twist = (typeof TWISTS)[number];

/**
 * The mission of a day such as `2026-12-25`. It draws forces and a plan until that plan fells the
 * horde, makes what the plan achieved the goal, and keeps the first such mission that is a puzzle.
 */
export function dailyMission(day: string): Mission {
  const random = new Random(dailySeed(GAME, day));
  const twist = random.pick(TWISTS);
  for (;;) {
    const draft = {
      id: 'daily',
      day,
      goal: { waves: WAVES.allowed },
      ...drawForces(random, twist),
    };
    const plan = Array.from({ length: WAVES.par }, () => random.pick(orders));
    const start = startMission(draft);
    if (fewestWavesLeft(start) > WAVES.par) continue;
    const { end, totals, plan: played } = playPlan(start, plan);
    if (end !== 'won' || played.length < WAVES.par || totals.elvesLost > 0) continue;
    const goal: Goal = { ...draft.goal, [twist]: totals[twist] };
    if (isPuzzle(startBattle(start.army, start.horde, goal), start)) return { ...draft, goal };
  }
}

function drawForces(random: Random, twist: Twist): Pick<Mission, 'elves' | 'dwarves'> {
  const greens = random.int(2, 3);
  const some = (names: string[], count: number): string[] => random.shuffle(names).slice(0, count);
  const elf = (kind: MissionElf['kind'], name: string): MissionElf => {
    return { name, kind, arrows: random.int(4, 12) };
  };
  const green = some(NAMES.green, greens).map((name) => elf('green', name));
  const night = some(NAMES.night, 5 - greens).map((name, index) =>
    twist === 'elvesLost' && index === 0
      ? { ...elf('night', name), arrows: 9, life: random.pick(FRAIL_LIVES) }
      : elf('night', name),
  );
  const elves = random.shuffle([...green, ...night]);
  const dwarves = some(NAMES.dwarf, random.int(3, 4));
  return { elves, dwarves: dwarves.map((name) => ({ name, life: 10 * random.int(3, 11) })) };
}

/** No repeated order or shorter plan wins, few plans do, and the twist is what stops some of the others. */
function isPuzzle(start: Battle, withoutTwist: Battle): boolean {
  const repeated = (order: Order): Battle => playPlan(start, Array(WAVES.allowed).fill(order));
  if (orders.some((order) => repeated(order).end === 'won')) return false;
  if (solve(start)?.plan.length !== WAVES.par) return false;
  const share = winningShare(start);
  if (share < WINNING_SHARE.least || share > WINNING_SHARE.most) return false;
  return winningShare(withoutTwist) > 1.5 * share;
}

/** The chance of winning by orders picked at random. */
function winningShare(battle: Battle): number {
  if (battle.end) return Number(battle.end === 'won');
  if (fewestWavesLeft(battle) > battle.goal.waves - battle.plan.length) return 0;
  const shares = orders.map((order) => winningShare(playOrder(battle, order)));
  return shares.reduce((sum, share) => sum + share) / orders.length;
}
