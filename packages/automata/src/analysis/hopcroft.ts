/** Hopcroft's algorithm: which states no input can tell apart, in O(k n log n) steps. */
import type { Behaviour } from './behaviour.ts';
import { Partition } from './partition.ts';

const NONE = -1;

/** For each state, the number of its class. Two states share one exactly if they behave alike. */
export function classesOf({ outputs, width, next }: Behaviour): Int32Array {
  const size = outputs.length;
  const partition = new Partition(size);
  const alike = new Map<string, number[]>();
  outputs.forEach((output, state) => alike.get(output)?.push(state) ?? alike.set(output, [state]));
  for (const states of alike.values()) {
    for (const state of states) partition.mark(state);
    partition.split();
  }

  // For each symbol and target, a linked list of the states that go there.
  const firstSource = new Int32Array(size * width).fill(NONE);
  const nextSource = new Int32Array(size * width);
  for (let state = 0; state < size; state++) {
    for (let symbol = 0; symbol < width; symbol++) {
      const cell = next(state, symbol) * width + symbol;
      nextSource[state * width + symbol] = firstSource[cell] as number;
      firstSource[cell] = state;
    }
  }

  // Each new block is the smaller half of an old one, and splitting by that half is enough.
  for (let block = 1; block < partition.count; block++) {
    const targets = partition.membersOf(block);
    for (let symbol = 0; symbol < width; symbol++) {
      for (const target of targets) {
        let source = firstSource[target * width + symbol] as number;
        for (; source !== NONE; source = nextSource[source * width + symbol] as number) {
          partition.mark(source);
        }
      }
      partition.split();
    }
  }
  return partition.blockOf;
}
