/** The gate that every plan passes before an arrow flies. */
import { FliperamaError, checkWholeNumber } from '@fliperama/common';
import { problem } from '../problems.ts';
import type { Plan } from '../strategies/strategy.ts';
import type { Elf } from '../units/elf.ts';

/** Refuses a plan that is malformed, or that sends a stranger, an unable elf or anyone twice. */
export function checkPlan(plan: Plan, army: readonly Elf[]): void {
  if (!Array.isArray(plan?.order)) throw new FliperamaError(problem('bad-plan'));
  if (plan.nightShotLimit !== undefined) {
    checkWholeNumber('nightShotLimit', plan.nightShotLimit, 0, Number.MAX_SAFE_INTEGER);
  }
  const waiting = new Set(army);
  for (const elf of plan.order as readonly Elf[]) {
    if (!waiting.delete(elf)) {
      const code = army.includes(elf) ? 'plan-twice' : 'plan-stranger';
      throw new FliperamaError(problem(code, String(elf?.name ?? elf)));
    }
    if (elf.status !== 'able') throw new FliperamaError(problem('plan-unable', elf.name));
  }
}
