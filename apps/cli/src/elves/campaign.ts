/** `elves campaign`: wave after wave. */
import { FliperamaError, formatNumber } from '@fliperama/common';
import type { CampaignReport, Strength, Totals } from '@fliperama/elf-army';
import {
  campaignInSteps,
  plannerWords,
  stateOf,
  strategyLabel,
  battleWords,
} from '@fliperama/elf-army/internal';
import { explainCampaign } from '@fliperama/elf-army/words';
import type { Run } from '../shell/command.ts';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { bar, table } from '../shell/layout.ts';
import { plain } from '../shell/plain.ts';
import { paragraph } from '../shell/wrap.ts';
import { prepare, type BattleOptions } from './forces.ts';
import { runSteps } from './run-steps.ts';
import { WaveView } from './wave-view.ts';

/** A campaign of up to `whole` waves is shown whole; of a longer one, `ends` waves at each end. */
const WAVES_SHOWN = { whole: 30, ends: 8 };
const BAR_WIDTH = 10;

/** Runs the campaign and prints its course. A refusal ends it; a broken strategy fails it. */
export const run: Run<BattleOptions & { waves?: number }> = async (context, options) => {
  const { forces, outputs, file } = await prepare(context, options);
  const { army, horde, warnings } = forces;
  const steps = campaignInSteps(army, horde, { waves: options.waves, onShot: outputs.onShot });
  const report = await runSteps(steps, { ownPlan: !!file });
  if (report.refusal?.fault) throw new FliperamaError({ ...report.refusal, file });
  await runSteps(outputs.close(forces));

  const { lang, colors } = context;
  const { name, option } = army.strategy;
  const ending = plain(explainCampaign(report, lang));
  if (outputs.takesOutput) return void process.stderr.write(`${ending}\n`);
  if (context.json) {
    return interruptibly(() =>
      context.printJson({ strategy: name, option, ...report, ...stateOf(army, horde), warnings }),
    );
  }
  const label = strategyLabel({ name, option, custom: !!file }, lang);
  const lines = [
    colors.bold(`${battleWords[lang].strategy}: ${plain(label)}`),
    ...waveTable(report, context).map((line) => `  ${line}`),
    '',
    ...new WaveView(context).forces(army, horde, `${battleWords[lang].left}: `),
    '',
    ...paragraph(ending, '').map(colors.bold),
  ];
  context.print(lines.join('\n'));
};

function waveTable({ start, waves, totals }: CampaignReport, { lang, colors }: Context): string[] {
  const say = plannerWords[lang];
  const { columns, more } = battleWords[lang];
  const n = (value: number): string => formatNumber(value, lang, 1);
  const spent = ({ shots, wasted, kills }: Totals): string[] => [shots, wasted, kills].map(n);
  const left = ({ ableElves, standingDwarves, hordeLife }: Strength): string[] => [
    n(ableElves),
    n(standingDwarves),
    colors.red(bar(hordeLife / start.hordeLife, BAR_WIDTH)),
    n(hordeLife),
  ];
  const { whole, ends } = WAVES_SHOWN;
  const shown = waves.length > whole ? [...waves.slice(0, ends), ...waves.slice(-ends)] : waves;
  const header = [say.wave, columns.shots, columns.wasted, columns.kills];
  const lines = table(
    [
      [...header, ...Object.values(say.strength)].map(colors.dim),
      [say.start, '', '', '', ...left(start)],
      ...shown.map((wave) => [n(wave.wave), ...spent(wave), ...left(wave)]),
      [say.total, ...spent(totals)].map(colors.bold),
    ],
    'rrrrrrlr',
  );
  const hidden = waves.length - shown.length;
  return hidden > 0 ? lines.toSpliced(2 + ends, 0, colors.dim(more(hidden))) : lines;
}
