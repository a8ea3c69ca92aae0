/** `automaton convert`: the same automaton in another format. */
import { isMoore } from '@fliperama/automata';
import { spellOut } from '@fliperama/automata/analysis';
import type { Run } from '../shell/command.ts';
import { automatonOf, loadInput, problem } from './load.ts';
import { deliver, formatOf, type WriteFlags } from './write.ts';

/** Writes the automaton, and warns of anything in the file that is not carried over. */
export const run: Run<WriteFlags> = async (context, flags, [file = '']) => {
  const format = formatOf(flags).name;
  const input = await loadInput(file, flags);
  const { draft, role } = input;
  let automaton = automatonOf(context, input, flags);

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
  if (format === 'json') automaton = spellOut(automaton);
  await deliver(context, flags, { automaton, role, facts: { states: automaton.states.length } });
};
