/** Asks a strategy for its plan, and checks the plan before an arrow flies. */
import { FliperamaError, checkWholeNumber } from '@fliperama/common';
import { problem } from '../words/index.ts';
import { isBuiltIn, type Plan, type Situation, type Strategy } from '../strategies/strategy.ts';
import type { Elf } from '../units/elf.ts';
import type { ElfList } from './elf-list.ts';

/** An attack that was turned down before any shot, so that nothing has changed. */
class Refusal extends FliperamaError {
  /** The strategy is at fault: it threw or planned badly, rather than declining the wave. */
  readonly fault: boolean;

  constructor(problems: ConstructorParameters<typeof FliperamaError>[0], fault: boolean) {
    super(problems);
    this.fault = fault;
  }
}

/** Another copy of this library has another class, so `instanceof` would not do. */
export function isRefusal(error: unknown): error is Refusal {
  return typeof (error as Refusal | undefined)?.fault === 'boolean';
}

/** Returns `value` if it has the shape of a strategy. */
export function checkStrategy(value: unknown): Strategy {
  const { name, plan } = Object(value) as Partial<Strategy>;
  if (typeof name === 'string' && name.trim() && typeof plan === 'function') {
    return value as Strategy;
  }
  throw new Refusal(problem('bad-strategy'), true);
}

/** The strategy's checked plan, with where each of its elves stands in the list. */
export function planWave(
  strategy: Strategy,
  situation: Situation,
  list: ElfList,
): Plan & { readonly positions: Int32Array } {
  const plan = ask(checkStrategy(strategy), situation);
  try {
    const { nightShotLimit: limit } = plan;
    return {
      ...plan,
      positions: positionsOf(plan.order, list),
      nightShotLimit:
        limit === undefined
          ? limit
          : checkWholeNumber('nightShotLimit', limit, 0, Number.MAX_SAFE_INTEGER),
    };
  } catch (error) {
    throw error instanceof FliperamaError ? new Refusal(error.problems, true) : error;
  }
}

/** Somebody else's strategy plans on copies, so whatever it does to them harms nobody. */
function ask(strategy: Strategy, situation: Situation): Plan {
  const originals = new Map<Elf, Elf>();
  const copyOf = (elf: Elf): Elf => {
    const copy = elf.clone();
    originals.set(copy, elf);
    return copy;
  };
  const handed = isBuiltIn(strategy)
    ? situation
    : { elves: situation.elves.map(copyOf), targets: situation.targets.map((it) => it.clone()) };

  let answer: Partial<Plan & { refuse: string }>;
  try {
    answer = Object(strategy.plan(handed)) as typeof answer;
  } catch (error) {
    const { problems, message = error } = Object(error) as Partial<FliperamaError>;
    if (Array.isArray(problems) && problems.length > 0) throw new Refusal(problems, false);
    const failure = problem('strategy-failed', { name: strategy.name, message: String(message) });
    throw Object.assign(new Refusal(failure, true), { cause: error });
  }
  // An async plan is refused below; its own failure must not surface later as well.
  if (answer instanceof Promise) answer.catch(() => undefined);
  const { order, nightShotLimit, reason, refuse } = answer;
  if (typeof refuse === 'string') throw new Refusal(problem('refused', refuse), false);
  if (!Array.isArray(order) || typeof (reason ?? '') !== 'string') {
    throw new Refusal(problem('bad-plan'), true);
  }
  return {
    order: handed === situation ? order : Array.from(order, (elf) => originals.get(elf) ?? elf),
    nightShotLimit,
    reason: reason || undefined,
  };
}

/** Refuses an order that sends a stranger, an unable elf or anyone twice. */
function positionsOf(order: readonly Elf[], list: ElfList): Int32Array {
  const positions = new Int32Array(order.length);
  const sent = list.freshMarks();
  // Most orders keep each kind in order of enlistment.
  const next = { green: 0, night: 0 };
  order.forEach((elf, turn) => {
    const position = list.positionOf(elf, elf?.nocturnal ? next.night : next.green);
    if (position < 0) throw new FliperamaError(problem('plan-stranger', String(elf?.name ?? elf)));
    if (sent.has(position)) throw new FliperamaError(problem('plan-twice', elf.name));
    if (elf.status !== 'able') throw new FliperamaError(problem('plan-unable', elf.name));
    if (elf.nocturnal) next.night = position + 1;
    else next.green = position + 1;
    sent.add(position);
    positions[turn] = position;
  });
  return positions;
}
