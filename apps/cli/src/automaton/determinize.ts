/** `automaton determinize`: the subset construction. */
import { countStates, determinize, determinizeSteps } from '@fliperama/automata/languages';
import type { Run } from '../shell/command.ts';
import { interruptibly } from '../shell/exit.ts';
import type { WriteFlags } from './flags.ts';
import { languageOfInput, loadInput } from './load.ts';
import { analysisWords } from './words/index.ts';
import { deliver, formatOf } from './write.ts';

/** Writes the DFA. A machine with outputs is deterministic already, and is written as it is. */
export const run: Run<WriteFlags> = async (context, flags, [file = '']) => {
  const say = analysisWords[context.lang];
  formatOf(flags);
  const input = await loadInput(file, flags);
  const { role } = input;
  const original = languageOfInput(context, input, flags);
  const kept = role.controller || original.kind === 'moore';
  const language = kept ? original : await interruptibly(() => determinize(original));
  const states = countStates(language);
  await deliver(context, flags, {
    language,
    role,
    steps: kept ? undefined : () => determinizeSteps(original),
    lines: [kept ? say.alreadyDeterministic : say.determinized(states)],
    facts: { states },
  });
};
