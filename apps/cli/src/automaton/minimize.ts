/** `automaton minimize`: the minimal automaton, and what became of each state. */
import { equivalentStates, minimize } from '@fliperama/automata/analysis';
import type { Run } from '../shell/command.ts';
import { interruptibly } from '../shell/exit.ts';
import { automatonOf, loadInput } from './load.ts';
import { list, name } from './text.ts';
import { deliver, formatOf, type WriteFlags } from './write.ts';
import { analysisWords } from './words/index.ts';

const MAX_MERGES_SHOWN = 20;

/** Writes the minimal automaton. */
export const run: Run<WriteFlags> = async (context, flags, [file = '']) => {
  const { lang } = context;
  const say = analysisWords[lang];
  formatOf(flags);
  const input = await loadInput(file, flags);
  const { role } = input;
  const original = automatonOf(context, input, flags);
  const [automaton, groups] = await interruptibly(
    () => [minimize(original, role), equivalentStates(original, role)] as const,
  );

  const states = original.states.length;
  const minimalStates = groups.length;
  // Spelling labels out may leave a state reachable only as part of another.
  const whole = original.wordLabels && equivalentStates({ ...original, wordLabels: false }, role);
  const kept = new Set((whole || groups).flat());
  const unreachable = original.states.map((state) => state.name).filter((it) => !kept.has(it));
  const merged = groups.filter((group) => group.length > 1);
  const deadState = automaton.states[groups.findIndex((group) => group.length === 0)]?.name;
  const changes = [
    ...(original.wordLabels ? [say.speltOut] : []),
    ...merged.slice(0, MAX_MERGES_SHOWN).map((group) => say.merged(list(group, lang))),
    ...(merged.length > MAX_MERGES_SHOWN
      ? [`… ${say.more(merged.length - MAX_MERGES_SHOWN)}`]
      : []),
    ...(unreachable.length > 0 ? [say.dropped(list(unreachable, lang))] : []),
    ...(deadState ? [say.added(name(deadState))] : []),
  ];
  await deliver(context, flags, {
    automaton,
    role,
    lines: [say.minimized(states, minimalStates), ...changes.map((line) => `  ${line}`)],
    facts: { states, minimalStates, merged, unreachable, deadState },
  });
};
