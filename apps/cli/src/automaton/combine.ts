/** `automaton combine`: the operations under which regular languages are closed. */
import {
  combine,
  combineSteps,
  countStates,
  operations,
  type Operation,
} from '@fliperama/automata/languages';
import type { Run } from '../shell/command.ts';
import { interruptibly } from '../shell/exit.ts';
import { UsageError } from '../shell/failure.ts';
import { problem, type WriteFlags } from './flags.ts';
import { loadAcceptor } from './load.ts';
import { list } from './text.ts';
import { analysisWords } from './words/index.ts';
import { deliver, formatOf } from './write.ts';

/** Writes the machine of the result. The parser has checked the operation's name. */
export const run: Run<WriteFlags> = async (context, flags, [name, file = '', other]) => {
  const { lang } = context;
  const operation = name as Operation;
  if (operations[operation] !== (other === undefined ? 1 : 2))
    throw new UsageError(problem(other === undefined ? 'two-operands' : 'one-operand', operation));
  formatOf(flags);
  const first = await loadAcceptor(context, file, flags);
  const second = other === undefined ? undefined : await loadAcceptor(context, other, flags);
  const language = await interruptibly(() => combine(operation, first, second));
  const { kind, alphabet } = language;
  const states = countStates(language);
  await deliver(context, flags, {
    language,
    role: { dialect: flags.host?.dialect, controller: false },
    steps: () => combineSteps(operation, first, second),
    lines: [analysisWords[lang].combined(kind === 'dfa', states, list(alphabet, lang))],
    facts: { operation, kind, states, alphabet },
  });
};
