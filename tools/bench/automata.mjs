/** Automata: running a word, and minimising. */
import { Random } from '@fliperama/common';
import { accepts } from '@fliperama/pacman-dfa';
import { minimize } from '@fliperama/pacman-dfa/analysis';
import { readAutomaton } from '@fliperama/pacman-dfa/formats';
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { fasterThan, seconds, withinTime } from './measure.mjs';

const { createActor, createMachine } = createRequire(new URL('peers/', import.meta.url))('xstate');
const random = new Random(1);
const alphabet = ['a', 'b', 'c', 'd'];

/**
 * States in the shape that our JSON and XState share.
 * @param {number} count
 * @param {(state: number) => number} target
 * @param {(state: number) => boolean} accepting
 */
function statesOf(count, target, accepting) {
  return Object.fromEntries(
    Array.from({ length: count }, (_, state) => {
      const on = Object.fromEntries(alphabet.map((symbol) => [symbol, `q${target(state)}`]));
      return [`q${state}`, { on, accepting: accepting(state) }];
    }),
  );
}

/** @param {number} count */
const randomStates = (count) =>
  statesOf(
    count,
    () => random.int(0, count - 1),
    () => random.chance(0.5),
  );

/** @param {object} states */
const acceptor = (states) =>
  readAutomaton(JSON.stringify({ format: 1, name: 'bench', start: 'q0', states }), {
    role: 'acceptor',
  });

async function longWord() {
  const states = randomStates(20);
  const automaton = acceptor(states);
  const word = Array.from({ length: 5_000_000 }, () => random.pick(alphabet));
  const prefix = word.slice(0, 100_000);
  const events = prefix.map((type) => ({ type }));
  const machine = createMachine({ initial: 'q0', states });
  const onActor = () => {
    const actor = createActor(machine).start();
    for (const event of events) actor.send(event);
    assert.equal(states[actor.getSnapshot().value].accepting, accepts(automaton, prefix));
  };
  const theirs = prefix.length / (await seconds(onActor));
  const ours = word.length / (await seconds(() => accepts(automaton, word)));
  const rates = { ours, theirs, unit: 'steps/s', peer: 'XState', target: 200 };
  return fasterThan('A random word through 20 states and 4 symbols', rates);
}

/** The automata's rows of the report. */
export async function* rows() {
  yield await longWord();
  const last = 9999;
  const shapes = {
    random: randomStates(last + 1),
    'a chain': statesOf(
      last + 1,
      (state) => Math.min(state + 1, last),
      (state) => state === last,
    ),
  };
  for (const [shape, states] of Object.entries(shapes)) {
    const automaton = acceptor(states);
    yield withinTime(
      `Minimising 10,000 states, ${shape}`,
      await seconds(() => minimize(automaton, 'acceptor')),
      1,
    );
  }
}
