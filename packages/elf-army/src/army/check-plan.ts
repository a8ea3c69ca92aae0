/** The gate that every plan passes before an arrow flies. */
import { FliperamaError, checkWholeNumber } from '@fliperama/common';
import { problem } from '../problems.ts';
import type { Plan } from '../strategies/strategy.ts';
import type { Elf } from '../units/elf.ts';
import type { Roll } from './roll.ts';

/** Refuses a plan that is malformed, or that sends a stranger, an unable elf or anyone twice. */
export function checkPlan(plan: Plan, roll: Roll): void {
  if (!Array.isArray(plan?.order)) throw new FliperamaError(problem('bad-plan'));
  if (plan.nightShotLimit !== undefined) {
    checkWholeNumber('nightShotLimit', plan.nightShotLimit, 0, Number.MAX_SAFE_INTEGER);
  }
  const sent = new Uint8Array(roll.elves.length);
  for (const elf of plan.order as readonly Elf[]) {
    const position = roll.positionOf(elf?.name);
    if (position < 0 || roll.elves[position] !== elf) {
      throw new FliperamaError(problem('plan-stranger', String(elf?.name ?? elf)));
    }
    if (sent[position]) throw new FliperamaError(problem('plan-twice', elf.name));
    if (elf.status !== 'able') throw new FliperamaError(problem('plan-unable', elf.name));
    sent[position] = 1;
  }
}
