/** Automata in files. Any draft is drawn and written; a sound one comes back the same. */
import { makeAutomaton } from '@fliperama/automata';
import { checkDraft, compare, minimize } from '@fliperama/automata/analysis';
import { makeSvg } from '@fliperama/automata/diagram';
import {
  freePlace,
  makeStoredWork,
  parseStoredWork,
  workbenchPacking,
} from '@fliperama/automata/editing';
import {
  parseDraft,
  parseWordList,
  readableFormats,
  textFormats,
  writeDot,
  writeJff,
  writeJson,
  writeLanguage,
} from '@fliperama/automata/formats';
import { checkLanguage, compareLanguages, makeLanguage } from '@fliperama/automata/languages';
import { layOut } from '@fliperama/automata/layout';
import { defineProblems, inEveryLang } from '@fliperama/common';
import {
  checkProblems,
  defineTarget,
  mutate,
  mutateText,
  unlessRefused,
} from '@fliperama/testing/fuzz';
import assert from 'node:assert/strict';

/** @typedef {import('@fliperama/automata').Draft} Draft */

const ACCEPTOR = `{ "format": 1, "start": "even", "states": {
  "even": { "accepting": true, "on": { "a": "odd", "b": "even" } },
  "odd": { "on": { "a": "even", "b": "não" } }, "não": {} } }`;

const OLD_JFLAP = `<?xml version="1.0"?><!DOCTYPE structure [<!-- ]> -->]><!--By hand--><structure><type>fa</type>
<state id="0"><label>left</label><initial/></state>
<state id='1' name="a&amp;b"><x>1,5</x><y>2</y><final/></state>
<transition><from>0</from><to>1</to><read>[a-c]</read></transition>
<transition><from>1</from><to>0</to><read><![CDATA[x,y]]></read></transition>
<transition><from>1</from><to>1</to><read>xy</read></transition></structure>`;

const MOORE = `<?xml version="1.0" encoding="ISO-8859-2"?><structure><type>moore</type>
<state id="0"><initial/><output>0</output></state><state id="1"><output>up</output></state>
<transition><from>0</from><to>1</to><read>[</read></transition></structure>`;

const NFA = `{ "format": 2, "alphabet": ["a", "b"], "start": "p", "states": {
  "p": { "on": { "a": ["p", "q"], "": "q" } }, "q": { "accepting": true } } }`;

const P = '<name>p</name><id>0</id>';
const JFLAP_8 = `<structure type="editor_panel"><structure type="fsa">
<structure type="input_alph"><symbol>a</symbol><symbol>c</symbol></structure>
<structure type="transition_set"><fsa_trans><input>ab</input><from>${P}</from><to>${P}</to></fsa_trans></structure>
${['state_set', 'start_state', 'final_states'].map((it) => `<structure type="${it}"><state>${P}</state></structure>`)}
</structure><state_point_map><state_point><state>0</state><point><x>1</x><y>2</y></point></state_point></state_point_map></structure>`;

const TABLES = [
  '      a      b  ε\n-> p  {p,q}  -  q\n * q  ∅      q  -\n',
  '| δ | 0 | 1 |\n|---|---|---|\n| →*{p} | {p,q} | |\n| {p,q} | {p} | {q, p} |\n',
  'estado;a;saída\r\n->p;"q";par\r\nq;;ímpar\r\n',
];
const EXPRESSIONS = [
  're:(a+b)*a^+(λ+"up")?\\+^2',
  '(0|1)*∅∪ε',
  '<structure><type>re</type><expression>(a+!)*b c</expression></structure>',
];
const WORDS = 'word,verdict\nab,accept\n"",no\n# more\nreject:\nb a\nε -> sim\n';

/** A short file may stand for a machine that is too large to build. */
const LIMITS = ['expression-too-long', 'too-many-states', 'too-much-work', 'table-too-large'];

const drafts = [ACCEPTOR, MOORE].map((it) => parseDraft(it));
const jsons = [...drafts.map((draft) => writeJson(draft)), NFA];
const jffs = [...drafts.map((draft) => writeJff(draft)), OLD_JFLAP, OLD_JFLAP, MOORE, JFLAP_8];

const works = drafts.map((draft) => makeStoredWork({ draft }, workbenchPacking));
/** An editor words these itself. */
const storageProblem = defineProblems(
  inEveryLang(() => ({
    'stored-damaged': 'Damaged.',
    'stored-newer': (/** @type {number} */ format) => `Format ${format}.`,
    'stored-foreign': (/** @type {{ format: unknown }} */ { format }) =>
      format ? 'A file.' : 'Data.',
  })),
);

/** @type {(draft: Draft) => void} */
function useLanguage(draft) {
  const { language, problems, warnings } = checkLanguage(draft, { allowNfa: true });
  checkProblems([...problems, ...warnings]);
  if (!language) return;
  const refusals = ['unwritable-text', 'table-unwritable', 'moore-machine', ...LIMITS];
  for (const format of [...readableFormats, ...textFormats]) {
    const file = unlessRefused(() => writeLanguage(language, format), refusals);
    // A text format keeps the labels of a Moore machine whole, and does not say that they were JFLAP's.
    if (!file || (language.kind === 'moore' && draft.wordLabels)) continue;
    const copy = makeLanguage(parseDraft(Buffer.from(file)));
    const comparison = unlessRefused(() => compareLanguages(language, copy), LIMITS);
    assert.notEqual(comparison?.equivalent, false, `It has changed as ${format.name}.`);
  }
}

/** @type {(draft: Draft) => void} */
function useDraft(draft) {
  useLanguage(draft);
  if (draft.expression !== undefined) return;
  assert.doesNotMatch(makeSvg(layOut(draft)), /="[^"]*(NaN|Infinity|undefined)/);
  assert.ok(Object.values(freePlace(draft)).every(Number.isFinite));
  const files = [writeJson, writeJff].flatMap(
    (write) =>
      unlessRefused(() => write(draft), ['cannot-write', 'unwritable-text', ...LIMITS]) ?? [],
  );
  for (const file of files) {
    // Spelling labels out adds states.
    const { length } = parseDraft(Buffer.from(file)).states;
    assert.ok(draft.wordLabels ? length >= draft.states.length : length === draft.states.length);
  }

  const { automaton, problems, warnings } = checkDraft(draft);
  checkProblems([...problems, ...warnings]);
  if (!automaton) return;
  const copies = readableFormats
    .flatMap(({ write }) => unlessRefused(() => write(automaton, {}), ['unwritable-text']) ?? [])
    .map((file) => makeAutomaton(parseDraft(Buffer.from(file))));
  for (const copy of [...copies, minimize(automaton)])
    assert.ok(compare(automaton, copy).equivalent, 'The automaton has changed.');
  writeDot(automaton);
}

/** The targets that give a draft, and the one for lists of words. */
export const targets = [
  ...Object.entries({ automaton: jsons, jff: jffs, table: TABLES, expression: EXPRESSIONS }).map(
    ([name, samples]) =>
      defineTarget({
        name,
        damaged: (random) => mutate(random.pick(samples), random),
        read: (source) => parseDraft(source),
        use: useDraft,
      }),
  ),
  defineTarget({
    name: 'workbench',
    damaged: (random) => mutateText(random.pick(works), random),
    read: (text) => parseStoredWork(text, storageProblem, workbenchPacking).draft,
    use: useDraft,
  }),
  defineTarget({
    name: 'words',
    damaged: (random) => mutate(WORDS, random),
    read: (source) => parseWordList(source, ['a', 'b']),
    use: (words) => assert.ok(words.every(({ word, line }) => line > 0 && !/[\r\n]/.test(word))),
  }),
];
