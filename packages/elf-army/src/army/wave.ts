/** One wave. It costs time in proportion to the units and the arrows fired, and keeps no shot log. */
import type { Plan, Strategy } from '../strategies/strategy.ts';
import type { Dwarf } from '../units/dwarf.ts';
import type { Elf } from '../units/elf.ts';
import { checkPlan } from './check-plan.ts';
import type { SatOut, Shot, Volley, WaveReport } from './report.ts';
import type { Roll } from './roll.ts';

/** Has `strategy` plan a wave, checks the plan and carries it out. */
export function runWave(
  roll: Roll,
  horde: readonly Dwarf[],
  strategy: Strategy,
  onShot?: (shot: Shot) => void,
): WaveReport {
  const able = roll.elves.filter((elf) => elf.status === 'able');
  const targets = horde.filter((dwarf) => dwarf.alive);
  // An empty wave is no error, so the strategy gets no chance to refuse it. It plans from copies
  // of the lists, which it may sort without changing the targets' order.
  const plan: Plan =
    able.length > 0 && targets.length > 0
      ? strategy.plan({ elves: [...able], targets: [...targets] })
      : { order: [], reason: 'no-targets' };
  checkPlan(plan, roll);

  const { nightShotLimit = Infinity, reason = 'held-back' } = plan;
  const volleys: Volley[] = [];
  let nightShots = 0;
  for (const elf of plan.order) {
    const allowed = elf.nocturnal ? nightShotLimit - nightShots : Infinity;
    if (allowed === 0) continue;
    const volley = fireVolley(elf, targets, allowed, reason, onShot);
    if (elf.nocturnal) nightShots += volley.shots;
    volleys.push(volley);
  }

  const night = able.filter((elf) => elf.nocturnal).length;
  const total = (of: (volley: Volley) => number): number =>
    volleys.reduce((sum, volley) => sum + of(volley), 0);
  return {
    strategy: strategy.name,
    option: strategy.option,
    able: { green: able.length - night, night },
    targets: targets.length,
    nightShotLimit: plan.nightShotLimit,
    volleys,
    satOut: whoSatOut(roll, volleys, reason),
    shots: total((volley) => volley.shots),
    nightShots,
    wasted: total((volley) => volley.wasted),
    kills: total((volley) => volley.kills),
    damage: total((volley) => volley.damage),
  };
}

/** The elf shoots each target once, until it is unable or has fired the `allowed` arrows. */
function fireVolley(
  elf: Elf,
  targets: readonly Dwarf[],
  allowed: number,
  reason: string,
  onShot?: (shot: Shot) => void,
): Volley {
  const { life, experience } = elf;
  let [shots, wasted, kills, damage] = [0, 0, 0, 0];
  for (const dwarf of targets) {
    if (shots === allowed || elf.status !== 'able') break;
    const { alive: stood, life: lifeBefore } = dwarf;
    elf.shoot(dwarf);
    const killed = stood && !dwarf.alive;
    shots++;
    if (!stood) wasted++;
    if (killed) kills++;
    damage += lifeBefore - dwarf.life;
    onShot?.({ elf, dwarf, wasted: !stood, killed });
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

function whoSatOut(roll: Roll, volleys: readonly Volley[], reason: string): SatOut[] {
  if (volleys.length === roll.elves.length) return [];
  const shot = new Uint8Array(roll.elves.length);
  for (const { elf } of volleys) shot[roll.positionOf(elf.name)] = 1;
  return roll.elves
    .filter((_, position) => !shot[position])
    .map((elf) => ({ elf, reason: firstReason(elf, reason) }));
}

/** An elf's own condition comes before the plan's reason. */
function firstReason(elf: Elf, reason: string): string {
  return elf.status === 'able' ? reason : elf.status;
}
