/** The built-in strategies by name, as flags and attributes ask for them. */
import { FliperamaError } from '@fliperama/common';
import { checkStrategy } from '../army/plan.ts';
import { problem } from '../problems.ts';
import { alternating } from './alternating.ts';
import { nightCap } from './night-cap.ts';
import { nightLast } from './night-last.ts';
import type { Strategy } from './strategy.ts';

/** A switch that one of the strategies has. */
export type StrategyOption = 'wholeElves' | 'trim';

type Options = Readonly<Partial<Record<StrategyOption, boolean>>>;

/** Each built-in strategy with its switch, the default first. */
export const builtIns: readonly {
  readonly name: string;
  readonly option?: StrategyOption;
  readonly create: (options: Options) => Strategy;
}[] = [
  { name: 'night-cap', option: 'wholeElves', create: nightCap },
  { name: 'night-last', create: nightLast },
  { name: 'alternating', option: 'trim', create: alternating },
];

/** Makes the built-in strategy called `name`, which heeds only its own option. */
export function strategyNamed(name: string, options: Options = {}): Strategy {
  const found = builtIns.find((each) => each.name === name);
  if (found) return found.create(options);
  const known = builtIns.map((each) => each.name).join(', ');
  throw new FliperamaError(problem('unknown-strategy', { name: String(name), known }));
}

/** The built-in strategy of that name, or else the user's own strategy itself. */
export function strategyFor(given: string | Strategy, options: Options): Strategy {
  return typeof given === 'string' ? strategyNamed(given, options) : checkStrategy(given);
}
