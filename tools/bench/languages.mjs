/** Regular languages: from an expression to its minimal DFA, long words, and early differences. */
import {
  acceptsWord,
  compareLanguages,
  countStates,
  expressionDraft,
  makeLanguage,
  minimizeLanguage,
} from '@fliperama/automata/languages';
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { fasterThan, node, round, seconds, withinTime } from './measure.mjs';

const { DFA, JS, NFA } = createRequire(new URL('peers/', import.meta.url))('refa');
const STATES = 2 ** 15;

/** @param {string} text */
const expression = (text) => makeLanguage(expressionDraft(text));

/** @param {number} n */
const nthFromEnd = (n) => `(a+b)*a${'(a+b)'.repeat(n - 1)}`;

function ourMinimalDfa() {
  assert.equal(countStates(minimizeLanguage(expression(nthFromEnd(15)))), STATES);
}

/** It gets character classes, its quickest form, and no limit on its nodes. */
function theirMinimalDfa() {
  const { expression: tree, maxCharacter } = JS.Parser.fromLiteral(/[ab]*a[ab]{14}/).parse();
  const dfa = DFA.fromFA(NFA.fromRegex(tree, { maxCharacter }), DFA.nodeFactory);
  dfa.minimize();
  assert.equal(dfa.countNodes(), STATES);
}

/** The most memory that a whole Node process holds while it does the work once. */
function peakMegabytes() {
  const script = `import * as it from '@fliperama/automata/languages';
    it.minimizeLanguage(it.makeLanguage(it.expressionDraft('${nthFromEnd(15)}')));
    console.log(process.resourceUsage().maxRSS / 1024);`;
  return Number(node('--input-type=module', '--eval', script));
}

/** The rows of the report on regular languages. */
export async function* rows() {
  // A child starts from its parent's peak, so this comes before the peer has run.
  const megabytes = peakMegabytes();
  const ours = STATES / (await seconds(ourMinimalDfa));
  const theirs = STATES / (await seconds(theirMinimalDfa, { runs: 3 }));
  const rates = { ours, theirs, unit: 'states/s', peer: 'refa', target: 5 };
  yield fasterThan('"The 15th symbol from the end is a" to its minimal DFA', rates);
  yield {
    work: 'Peak memory of a process that does that',
    measured: `${round(megabytes)} MB`,
    target: 'under 200 MB',
    met: megabytes < 200,
  };

  const huge = expression(nthFromEnd(40));
  /** @param {number} length */
  const timeOf = (length) => {
    const word = [...'ab'.repeat(length / 2)];
    return seconds(() => assert.ok(acceptsWord(huge, word)), { runs: 3 });
  };
  const short = await timeOf(100_000);
  const growth = (await timeOf(1_000_000)) / short;
  yield {
    work: '100,000 symbols through an NFA whose DFA has 2^40 states',
    measured: `${round(short)} s; ${round(growth)}x that at ten times the length`,
    target: '15x',
    met: growth < 15,
  };
  const other = expression(`${nthFromEnd(40)}+b^10`);
  yield withinTime(
    'Comparing two such NFAs that differ on a word of 10 symbols',
    await seconds(() => assert.equal(compareLanguages(huge, other).counterexample?.length, 10)),
    0.1,
  );
}
