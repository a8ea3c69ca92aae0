/** Automata in files. Any draft is drawn and written; a sound one comes back the same. */
import { makeAutomaton } from '@fliperama/automata';
import { checkDraft, compare, minimize } from '@fliperama/automata/analysis';
import { makeSvg } from '@fliperama/automata/diagram';
import { freePlace } from '@fliperama/automata/editing';
import {
  parseDraft,
  readableFormats,
  writeDot,
  writeJff,
  writeJson,
} from '@fliperama/automata/formats';
import { layOut } from '@fliperama/automata/layout';
import { checkProblems, defineTarget, mutate, unlessRefused } from '@fliperama/testing/fuzz';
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

const drafts = [ACCEPTOR, MOORE].map((it) => parseDraft(it));
const jsons = drafts.map((draft) => writeJson(draft));
const jffs = [...drafts.map((draft) => writeJff(draft)), OLD_JFLAP, OLD_JFLAP, MOORE];

/** @type {(draft: Draft) => void} */
function useDraft(draft) {
  assert.doesNotMatch(makeSvg(layOut(draft)), /="[^"]*(NaN|Infinity|undefined)/);
  assert.ok(Object.values(freePlace(draft)).every(Number.isFinite));
  const files = [writeJson, writeJff].flatMap(
    (write) => unlessRefused(() => write(draft), ['cannot-write', 'unwritable-text']) ?? [],
  );
  for (const file of files) {
    assert.equal(parseDraft(Buffer.from(file)).states.length, draft.states.length);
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

/** The targets that give a draft. */
export const targets = [
  defineTarget({
    name: 'automaton',
    damaged: (random) => mutate(random.pick(jsons), random),
    read: (source) => parseDraft(source),
    use: useDraft,
  }),
  defineTarget({
    name: 'jff',
    damaged: (random) => mutate(random.pick(jffs), random),
    read: (source) => parseDraft(source),
    use: useDraft,
  }),
];
