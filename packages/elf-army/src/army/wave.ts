/** One wave. It costs time in proportion to the units and the arrows fired, and keeps no shot log. */
import { builtIn, isBuiltIn, type Strategy } from '../strategies/strategy.ts';
import type { Dwarf } from '../units/dwarf.ts';
import type { Elf } from '../units/elf.ts';
import { planWave } from './plan.ts';
import {
  addVolley,
  noTotals,
  type SatOut,
  type Shot,
  type Volley,
  type WaveReport,
} from './report.ts';
import type { ElfList } from './elf-list.ts';
import type { Steps } from './steps.ts';

const SHOTS_PER_STEP = 5000;

/** Who a wave looks at, and who hears of each arrow. */
interface WaveSetup {
  readonly elves: readonly Elf[];
  readonly dwarves: readonly Dwarf[];
  readonly onShot?: (shot: Shot) => void;
  /** For a caller that shows few of them, the report keeps only the first so many volleys. */
  readonly mostVolleys?: number;
}

/** A wave's setup as an army takes it: without `elves`, it looks at all of its own. */
export type AttackSetup = Omit<WaveSetup, 'elves'> & Partial<WaveSetup>;

/**
 * Has `strategy` plan a wave, and carries the plan out. A step ends between two elves' turns.
 * `shooters` has the position in the list of each elf who shot.
 */
export function* runWave(
  list: ElfList,
  strategy: Strategy,
  { elves, dwarves, onShot, mostVolleys = Infinity }: WaveSetup,
): Steps<{ report: WaveReport; shooters: Int32Array }> {
  const able = elves.every(isAble) ? elves : elves.filter(isAble);
  const targets = dwarves.filter((dwarf) => dwarf.alive);
  const night = able.reduce((count, elf) => count + Number(elf.nocturnal), 0);
  const headcount = { green: able.length - night, night };
  // An empty wave is no error, so the strategy gets no chance to refuse it.
  const empty = able.length === 0 || targets.length === 0;
  const plan = planWave(empty ? standDown : strategy, { elves: able, targets }, list);

  const { order, positions, nightShotLimit = Infinity, reason = 'held-back' } = plan;
  const volleys: Volley[] = [];
  const hasShot = list.freshMarks();
  const totals = noTotals();
  let turnsTaken = 0;
  let shotsThisStep = 0;
  for (let turn = 0; turn < positions.length; turn++) {
    const elf = order[turn] as Elf;
    const allowed = Math.min(
      targets.length,
      elf.nocturnal ? nightShotLimit - totals.nightShots : Infinity,
    );
    if (allowed === 0) continue;
    const volley = fireVolley(elf, targets, allowed, reason, onShot);
    addVolley(totals, volley);
    if (volleys.length < mostVolleys) volleys.push(volley);
    hasShot.add(positions[turn] as number);
    // Those who shot move to the front of the list.
    positions[turnsTaken++] = positions[turn] as number;
    shotsThisStep += volley.shots;
    if (shotsThisStep < SHOTS_PER_STEP) continue;
    shotsThisStep = 0;
    yield;
  }

  const satOut: SatOut[] = [];
  let position = -1;
  for (const elf of turnsTaken < elves.length ? elves : []) {
    position = list.positionOf(elf, position + 1);
    if (!hasShot.has(position)) satOut.push({ elf, reason: firstReason(elf, reason) });
  }
  const report = {
    strategy: strategy.name,
    option: strategy.option,
    custom: !isBuiltIn(strategy),
    able: headcount,
    targets: targets.length,
    nightShotLimit: plan.nightShotLimit,
    volleys,
    satOut,
    ...totals,
  };
  return { report, shooters: positions.subarray(0, turnsTaken) };
}

const isAble = (elf: Elf): boolean => elf.status === 'able';

const standDown = builtIn({ name: 'none', plan: () => ({ order: [], reason: 'no-targets' }) });

/** The elf shoots each target once, until it is unable or has fired the `allowed` arrows. */
function fireVolley(
  elf: Elf,
  targets: readonly Dwarf[],
  allowed: number,
  reason: string,
  onShot?: (shot: Shot) => void,
): Volley {
  const { life, experience } = elf;
  let shots = 0;
  let wasted = 0;
  let kills = 0;
  let damage = 0;
  while (shots < allowed && elf.status === 'able') {
    const dwarf = targets[shots++] as Dwarf;
    const { alive: stood, life: lifeBefore } = dwarf;
    elf.shoot(dwarf);
    const killed = stood && !dwarf.alive;
    if (!stood) wasted++;
    if (killed) kills++;
    damage += lifeBefore - dwarf.life;
    onShot?.({ elf, dwarf, wasted: !stood, killed, damage: lifeBefore - dwarf.life });
  }
  return {
    elf,
    shots,
    wasted,
    kills,
    damage,
    lifeLost: life - elf.life,
    experience: elf.experience - experience,
    stopped: shots < targets.length ? firstReason(elf, reason) : undefined,
  };
}

/** An elf's own condition comes before the plan's reason. */
function firstReason(elf: Elf, reason: string): string {
  return elf.status === 'able' ? reason : elf.status;
}

/** Fires a wave's arrows again, one at a time, on copies of the sides as they were before it. */
export function* replayWave(
  volleys: readonly Volley[],
  copyOf: (elf: Elf) => Elf,
  targets: readonly Dwarf[],
): Generator<Shot & { readonly turn: number; readonly target: number }, void, void> {
  for (const [turn, { elf, shots }] of volleys.entries()) {
    for (const [target, dwarf] of targets.slice(0, shots).entries()) {
      const heard: Shot[] = [];
      fireVolley(copyOf(elf), [dwarf], 1, '', (shot) => heard.push(shot));
      for (const shot of heard) yield { ...shot, turn, target };
    }
  }
}
