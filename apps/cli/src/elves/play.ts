/** `elves play`: a person picks the strategy of each wave. */
import { problemsOf, type Lang } from '@fliperama/common';
import type { Strategy } from '@fliperama/elf-army';
import {
  DEFAULT_STRATEGY,
  battleEnd,
  builtIns,
  strategyWords,
  battleWords,
} from '@fliperama/elf-army/internal';
import { choose } from '../shell/choose.ts';
import type { Run } from '../shell/command.ts';
import { clip } from '../shell/layout.ts';
import { terminalSize } from '../shell/wrap.ts';
import { run as attack } from './attack.ts';
import { readForces, type ForceOptions } from './forces.ts';
import { runSteps } from './run-steps.ts';
import { WaveView } from './wave-view.ts';
import { reportWords } from './words/index.ts';

interface Choice {
  readonly value: Strategy;
  readonly label: string;
  readonly hint: string;
}

/** The question, and the two empty lines below its choices. */
const QUESTION_ROWS = 3;
/** What stands around a choice's label and hint. */
const CHOICE_MARGIN = 9;

/** Asks and attacks until the battle ends. With nobody to ask, it sends one default wave. */
export const run: Run<ForceOptions> = async (context, options, args) => {
  const keyboardTaken = options.army === '-' || options.horde === '-';
  if (!context.interactive || !context.canDraw || context.json || keyboardTaken) {
    return attack(context, { ...options, strategy: DEFAULT_STRATEGY }, args);
  }
  const say = reportWords[context.lang];
  const view = new WaveView(context);
  const { army, horde } = await readForces(context, options);
  const choices = strategyChoices(context.lang);
  // What is printed must still be on the screen when the next question has been asked.
  const room = (): number => terminalSize().rows - QUESTION_ROWS - choices.length - 1;
  context.print(view.within(room(), army, horde).join('\n'));

  let last: Strategy | undefined;
  for (let wave = 1; !battleEnd(army, horde);) {
    const choice = await choose<Strategy | null>({
      message: say.ask(wave),
      options: [...choices.map(onOneLine), { value: null, label: say.leave }],
      initialValue: last,
      withGuide: false,
    });
    if (!choice) return;
    army.strategy = last = choice;
    try {
      const report = await runSteps(army.attackInSteps({ dwarves: horde.dwarves }));
      context.print(['', ...view.within(room(), army, horde, report)].join('\n'));
      wave++;
    } catch (error) {
      context.report('error', problemsOf(error));
    }
  }
};

function onOneLine(choice: Choice): Choice {
  const width = terminalSize().columns - choice.label.length - CHOICE_MARGIN;
  return { ...choice, hint: clip(choice.hint, width) };
}

function strategyChoices(lang: Lang): Choice[] {
  const say = battleWords[lang];
  return builtIns.flatMap(({ name, option, create }) => {
    const { label, rule } = strategyWords[lang][name];
    const basic = { value: create({}), label, hint: rule };
    if (!option) return [basic];
    const value = create({ [option]: true });
    return [
      basic,
      { value, label: `${label} + ${say.options[option]}`, hint: say.optionRules[option] },
    ];
  });
}
