/** `elves attack`: one wave. */
import { stateOf, waveToJson } from '@fliperama/elf-army/internal';
import type { Run } from '../shell/command.ts';
import { chooseStrategy, readForces, type ForceOptions, type StrategyOptions } from './forces.ts';
import { WaveView } from './wave-view.ts';

/** Sends the wave and prints its report. */
export const run: Run<ForceOptions & StrategyOptions> = async (context, options) => {
  const strategy = chooseStrategy(options);
  const { army, horde, warnings } = await readForces(context, options);
  army.strategy = strategy;
  const report = army.attack(horde);
  if (context.json) context.printJson({ ...waveToJson(report), ...stateOf(army, horde), warnings });
  else context.print(new WaveView(context).wave(report, army, horde).join('\n'));
};
