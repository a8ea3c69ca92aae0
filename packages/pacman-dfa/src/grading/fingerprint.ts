/** A canonical text for a ghost's behaviour. */
import { signals } from '../ghosts/vocabulary.ts';
import type { Automaton } from '../ghosts/automaton.ts';
import { behaviourOf, reachable } from '@fliperama/automata/analysis';
import { minimize } from '../analysis/index.ts';
import { roleOf } from '../ghosts/dialect.ts';

/**
 * Equal for two ghosts exactly if they are equivalent. It is no hash: it spells out the minimal
 * ghost, which is unique once its states are numbered in the order that a search meets them.
 */
export function fingerprint(ghost: Automaton): string {
  const behaviour = behaviourOf(minimize(ghost, 'ghost'), roleOf('ghost'), signals);
  const order = reachable(behaviour);
  const numbers = new Map(order.map((state, at) => [state, at]));
  const rows = order.map((state) => {
    const targets = signals.map((_, symbol) => numbers.get(behaviour.next(state, symbol)));
    return `${behaviour.outputs[state]}:${targets.join()}`;
  });
  return rows.join(';');
}
