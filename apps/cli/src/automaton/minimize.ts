/** `automaton minimize`: the minimal automaton, and what became of each state. */
import { MISSING, type Automaton, type Role } from '@fliperama/automata';
import { equivalentStates, minimize } from '@fliperama/automata/analysis';
import {
  countStates,
  languageOf,
  minimizeLanguage,
  minimizeSteps,
  toMachine,
  type Language,
} from '@fliperama/automata/languages';
import type { Run } from '../shell/command.ts';
import { interruptibly } from '../shell/exit.ts';
import type { WriteFlags } from './flags.ts';
import { languageOfInput, loadInput } from './load.ts';
import { list, name } from './text.ts';
import { deliver, formatOf } from './write.ts';
import { analysisWords } from './words/index.ts';

const MAX_MERGES_SHOWN = 20;

/** Writes the minimal automaton. */
export const run: Run<WriteFlags> = async (context, flags, [file = '']) => {
  const { lang } = context;
  const say = analysisWords[lang];
  formatOf(flags);
  const input = await loadInput(file, flags);
  const { role } = input;
  const given = languageOfInput(context, input, flags);
  if (!('automaton' in given)) {
    const language = await interruptibly(() => minimizeLanguage(given));
    const minimalStates = countStates(language);
    return deliver(context, flags, {
      language,
      role,
      steps: () => minimizeSteps(given),
      lines: [say.minimalDfa(minimalStates)],
      facts: { states: countStates(toMachine(given)), minimalStates, merged: [], unreachable: [] },
    });
  }
  const original = given.automaton;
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
    language: languageOf(automaton),
    role,
    steps: () => minimizeSteps(role.controller ? asMoore(original, role) : given),
    lines: [say.minimized(states, minimalStates), ...changes.map((line) => `  ${line}`)],
    facts: { states, minimalStates, merged, unreachable, deadState },
  });
};

/** The Moore machine that behaves as a controller does: its moves are its outputs. */
function asMoore(controller: Automaton, { dialect }: Role): Language {
  const width = controller.alphabet.length;
  const table = controller.table.map((to, cell) =>
    to === MISSING && dialect?.staysPut ? Math.floor(cell / width) : to,
  );
  const states = controller.states.map((it) => ({
    ...it,
    accepting: false,
    output: it.moves.join(', ') || '-',
  }));
  return languageOf({ ...controller, states, table });
}
