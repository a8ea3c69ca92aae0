/** `elves attack`: one wave. */
import { isRefusal, stateOf, waveToJson } from '@fliperama/elf-army/internal';
import type { Run } from '../shell/command.ts';
import { interruptibly } from '../shell/exit.ts';
import { prepare, type BattleOptions } from './forces.ts';
import { patiently } from './patiently.ts';
import { strategyError } from './strategies.ts';
import { WaveView } from './wave-view.ts';

/** Sends the wave and prints its report. */
export const run: Run<BattleOptions> = async (context, options) => {
  const { forces, records, file } = await prepare(context, options);
  const { army, horde, warnings } = forces;
  const steps = army.attackInSteps({ dwarves: horde.dwarves, onShot: records.onShot });
  const report = await patiently(steps, { ownPlan: !!file }).catch((error: unknown) => {
    throw file && isRefusal(error) ? strategyError(file, error) : error;
  });
  await patiently(records.close(forces));
  if (records.takesOutput) return;
  if (!context.json)
    return context.print(new WaveView(context).wave(report, army, horde).join('\n'));
  await interruptibly(() =>
    context.printJson({ ...waveToJson(report), ...stateOf(army, horde), warnings }),
  );
};
