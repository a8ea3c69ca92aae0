/** `elves play`: a person picks the strategy of each wave. */
import { isCancel, select } from '@clack/prompts';
import { problemsOf } from '@fliperama/common';
import type { Strategy } from '@fliperama/elf-army';
import { battleEnd, builtIns } from '@fliperama/elf-army/internal';
import { wordFor, words, type Words } from '@fliperama/elf-army/words';
import type { Run } from '../shell/command.ts';
import { interrupt } from '../shell/exit.ts';
import { run as attack } from './attack.ts';
import { readForces, type ForceOptions } from './forces.ts';
import { WaveView } from './wave-view.ts';

/** Asks and attacks until the battle ends. With nobody to ask, it sends one default wave. */
export const run: Run<ForceOptions> = async (context, options, args) => {
  const keyboardTaken = options.army === '-' || options.horde === '-';
  if (!context.interactive || !context.canDraw || context.json || keyboardTaken) {
    return attack(context, { ...options, strategy: 'night-cap' }, args);
  }
  const say = words[context.lang];
  const view = new WaveView(context);
  const { army, horde } = await readForces(context, options);
  context.print([...view.forces(army, horde), ...view.ending(army, horde)].join('\n'));

  const choices = [...strategyChoices(say), { value: null, label: say.leave }];
  let last: Strategy | undefined;
  for (let wave = 1; !battleEnd(army, horde);) {
    const choice = await select({
      message: say.ask(wave),
      options: choices,
      initialValue: last,
      showInstructions: false,
    });
    if (isCancel(choice)) interrupt();
    if (!choice) return;
    army.strategy = last = choice;
    try {
      context.print(['', ...view.wave(army.attack(horde), army, horde)].join('\n'));
      wave++;
    } catch (error) {
      context.report('error', problemsOf(error));
    }
  }
};

function strategyChoices(say: Words): { value: Strategy; label: string; hint: string }[] {
  return builtIns.flatMap(({ name, option, create }) => {
    const label = wordFor(say.strategies, name);
    const basic = { value: create({}), label, hint: wordFor(say.rules, name) };
    if (!option) return [basic];
    const value = create({ [option]: true });
    return [
      basic,
      { value, label: `${label} + ${say.options[option]}`, hint: say.optionRules[option] },
    ];
  });
}
