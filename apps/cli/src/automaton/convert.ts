/** `automaton convert`: the same automaton in another format. */
import { isMoore } from '@fliperama/automata';
import { spellOut } from '@fliperama/automata/analysis';
import {
  countStates,
  expressionSteps,
  languageOf,
  toExpression,
  toMachine,
  type Steps,
} from '@fliperama/automata/languages';
import type { Run } from '../shell/command.ts';
import { interruptibly } from '../shell/exit.ts';
import { UsageError } from '../shell/failure.ts';
import { problem, type WriteFlags } from './flags.ts';
import { checkAcceptor, languageOfInput, loadInput } from './load.ts';
import { deliver, formatOf } from './write.ts';

/** Writes the automaton, and warns of anything in the file that is not carried over. */
export const run: Run<WriteFlags> = async (context, flags, [file = '']) => {
  const format = formatOf(flags).name;
  if (flags.steps && format !== 'regex') throw new UsageError(problem('no-steps'));
  const input = await loadInput(file, flags);
  const { draft, role } = input;
  const original = languageOfInput(context, input, flags);
  if (format === 'regex') {
    checkAcceptor(original, input);
    const language = await interruptibly(() => toExpression(original));
    const steps = (): Steps => expressionSteps(original);
    return deliver(context, flags, {
      language,
      role,
      steps,
      facts: { states: countStates(original) },
    });
  }
  if (!('automaton' in original)) {
    const states = countStates(toMachine(original));
    return deliver(context, flags, { language: original, role, facts: { states } });
  }
  let { automaton } = original;

  // A controller's captions have each had their warning.
  const lost = draft.states.find(({ caption, output }) => caption && caption !== output?.trim());
  const caption = !role.controller && lost?.caption;
  if (caption) context.report('warning', [problem('captions-left-out', caption, { file })]);
  // A state that happens to be called "left" must not turn an acceptor's file into a broken controller's.
  const guessed = draft.format === 'jff' && draft.states.some(({ moves }) => moves);
  if (guessed && format === 'json' && !role.controller) {
    if (flags.host && !isMoore(automaton))
      context.report('warning', [flags.host.warning('movesLeftOut', file)]);
    automaton = { ...automaton, states: automaton.states.map((it) => ({ ...it, moves: [] })) };
  }
  if (format === 'json' || format === 'table') automaton = spellOut(automaton);
  await deliver(context, flags, {
    language: languageOf(automaton),
    role,
    facts: { states: automaton.states.length },
  });
};
