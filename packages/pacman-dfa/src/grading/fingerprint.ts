/** A canonical text for a ghost's behaviour. */
import { signals, type Automaton } from '@fliperama/automata';
import { behaviourOf, minimize, reachable } from '@fliperama/automata/analysis';

/**
 * Equal for two ghosts exactly if they are equivalent. It is no hash: it spells out the minimal
 * ghost, which is unique once its states are numbered in the order that a search meets them.
 */
export function fingerprint(ghost: Automaton): string {
  const behaviour = behaviourOf(minimize(ghost, 'ghost'), 'ghost', signals);
  const order = reachable(behaviour);
  const numbers = new Map(order.map((state, at) => [state, at]));
  const rows = order.map((state) => {
    const targets = signals.map((_, symbol) => numbers.get(behaviour.next(state, symbol)));
    return `${behaviour.outputs[state]}:${targets.join()}`;
  });
  return rows.join(';');
}
