/** `elves attack`: one wave. */
import { dwarfToJson, elfToJson, isRefusal, waveToJson } from '@fliperama/elf-army/internal';
import type { Run } from '../shell/command.ts';
import { interruptibly } from '../shell/exit.ts';
import { MappedList } from '../shell/json.ts';
import { prepare, type BattleOptions } from './forces.ts';
import { runSteps } from './run-steps.ts';
import { strategyError } from './strategies.ts';
import { ROWS, WaveView } from './wave-view.ts';

/** Sends the wave and prints its report. */
export const run: Run<BattleOptions> = async (context, options) => {
  const { forces, outputs, file } = await prepare(context, options);
  const { army, horde, warnings } = forces;
  const steps = army.attackInSteps({
    dwarves: horde.dwarves,
    onShot: outputs.onShot,
    mostVolleys: ROWS.whole,
  });
  const report = await runSteps(steps, { ownPlan: !!file }).catch((error: unknown) => {
    throw file && isRefusal(error) ? strategyError(file, error) : error;
  });
  await runSteps(outputs.close(forces));
  if (outputs.takesOutput) return;
  if (!context.json)
    return context.print(new WaveView(context).wave(report, army, horde).join('\n'));
  await interruptibly(() =>
    context.printJson({
      ...waveToJson(report),
      order: new MappedList(army.lastAttackOrder, ({ name }) => name),
      elves: new MappedList(army.elves, elfToJson),
      dwarves: new MappedList(horde.dwarves, dwarfToJson),
      warnings,
    }),
  );
};
