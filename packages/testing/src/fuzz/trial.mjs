/** One case of fuzzing, and what counts as passing it. */
import { FliperamaError, Random, defaultLang, deriveSeed, langs } from '@fliperama/common';
import assert from 'node:assert/strict';
import { Script, createContext } from 'node:vm';

/**
 * A parser under test.
 * @template {string | Uint8Array} Input
 * @template Value
 * @typedef {object} Target
 * @property {string} name
 * @property {(random: Random) => Input} damaged Makes a mutation of a valid file.
 * @property {(input: Input) => Value} read May refuse the input.
 * @property {(value: Value) => void} use Takes what was accepted a step further, and must not throw.
 */

/**
 * A target whose types are hidden, so that several fit in one list.
 * @typedef {{ name: string, make(random: Random): { input: string | Uint8Array, run(): boolean } }} AnyTarget
 */

/** An ordinary case takes milliseconds. One that takes this long is stopped as a hang. */
const HANG_SECONDS = 30;

// A script's timeout is the one way to stop a loop that never yields.
const script = new Script('run()');
const context = createContext();

/**
 * Declares a target.
 * @template {string | Uint8Array} Input
 * @template Value
 * @param {Target<Input, Value>} target
 * @returns {AnyTarget}
 */
export function defineTarget({ name, damaged, read, use }) {
  return {
    name,
    make(random) {
      const input = damaged(random);
      const run = () => {
        const value = unlessRefused(() => read(input));
        if (value !== undefined) use(value);
        return value !== undefined;
      };
      return { input, run };
    },
  };
}

/**
 * Runs the case that a seed and a number stand for.
 * @param {AnyTarget} target
 * @param {number} seed
 * @param {number} number
 * @returns {{ input: string | Uint8Array, accepted?: boolean, fault?: unknown }}
 */
export function runCase(target, seed, number) {
  const { input, run } = target.make(new Random(deriveSeed(seed, number)));
  try {
    context.run = run;
    const accepted = script.runInContext(context, { timeout: HANG_SECONDS * 1000 });
    assert.deepEqual(Object.keys(Object.prototype), [], 'Object.prototype was changed.');
    return { input, accepted };
  } catch (fault) {
    return { input, fault };
  }
}

/** @type {(target: AnyTarget, seed: number, number: number) => string} The command for one case. */
export const commandFor = ({ name }, seed, number) =>
  `npm run fuzz -- --target ${name} --seed ${seed} --case ${number}`;

/**
 * The short run of a test. Throws at the first fault, or else returns how many cases were accepted.
 * @param {AnyTarget} target
 * @param {number} cases
 */
export function fuzzBriefly(target, cases) {
  const seed = Number(process.env.FLIPERAMA_TEST_SEED ?? 1);
  let used = 0;
  for (let number = 0; number < cases; number++) {
    const { accepted, fault } = runCase(target, seed, number);
    if (fault) throw new Error(`${fault}\nTo see it again: ${commandFor(target, seed, number)}`);
    if (accepted) used++;
  }
  return used;
}

/**
 * What `work` returns, or nothing if it refuses properly. Anything else that it throws is a fault.
 * @template Value
 * @param {() => Value} work
 * @param {readonly string[]} [codes] The only refusals that are in order.
 */
export function unlessRefused(work, codes) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof FliperamaError) || (codes && !codes.includes(error.code))) throw error;
    assert.notEqual(error.problems.length, 0);
    checkProblems(error.problems);
    return undefined;
  }
}

/**
 * Holds each error or warning to having a code, a wording in every language, and a place that can exist.
 * @param {readonly import('@fliperama/common').Problem[]} problems
 */
export function checkProblems(problems) {
  for (const { code, message, translations, line = 1, column = 1 } of problems) {
    assert.notEqual(code, 'unexpected', message);
    for (const lang of langs) {
      const wording = lang === defaultLang ? message : translations?.[lang];
      assert.ok(wording && !/undefined|\[object |native code/.test(wording), `${code}: ${wording}`);
    }
    assert.ok(
      [line, column].every((it) => Number.isInteger(it) && it > 0),
      `${code} is nowhere.`,
    );
  }
}

/** @type {(one: unknown, other: unknown) => void} Asserts that two values are the same as JSON. */
export const assertSame = (one, other) => assert.equal(JSON.stringify(one), JSON.stringify(other));
