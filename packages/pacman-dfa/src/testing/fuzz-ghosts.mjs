/** Ghosts in files, links and the lab's storage. Any draft is drawn; a sound one also plays. */
import { freePlace, makeStoredWork } from '@fliperama/automata/editing';
import {
  makeLinkCode,
  parseLinkCode,
  parseStoredWork,
} from '@fliperama/pacman-dfa/internal/editing';
import { builtInAutomaton, draftOf, simulate } from '@fliperama/pacman-dfa';
import { checkDraft, compare, minimize } from '@fliperama/pacman-dfa/analysis';
import { makeSvg } from '@fliperama/pacman-dfa/diagram';
import {
  parseDraft,
  readAutomaton,
  writeDot,
  writeJff,
  writeJson,
} from '@fliperama/pacman-dfa/formats';
import { foreignSymbols } from '@fliperama/pacman-dfa/internal';
import { layOut } from '@fliperama/pacman-dfa/layout';
import {
  assertSame,
  checkProblems,
  defineTarget,
  mutate,
  mutateText,
  unlessRefused,
} from '@fliperama/testing/fuzz';
import assert from 'node:assert/strict';
import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** @typedef {import('@fliperama/pacman-dfa').Draft} Draft */

/** A small ghost's file. */
export const GHOST = `{ "format": 1, "name": "shy", "start": "hunt", "states": {
  "hunt": { "moves": ["up", "left"], "x": 80, "y": 20.5, "on": { "scare": "hide", "tick": "hunt" } },
  "hide": { "moves": ["down"], "x": 300, "y": 20, "on": { "chase": "hunt" } } } }`;

const small = parseDraft(GHOST);
// The built-in ghost is slow to draw, so it comes up less often.
const drafts = [...Array(6).fill(small), draftOf(builtInAutomaton('red'))];
const jsons = drafts.map((draft) => writeJson(draft));
const jffs = drafts.map(writeJff);
const links = drafts.map(makeLinkCode);
const works = drafts.map((draft) => makeStoredWork({ draft, lastValid: small }));

/** @type {(draft: Draft) => void} */
function useDraft(draft) {
  assert.doesNotMatch(makeSvg(layOut(draft)), /="[^"]*(NaN|Infinity|undefined)/);
  assert.ok(Object.values(freePlace(draft)).every(Number.isFinite));
  foreignSymbols(draft);
  const stored = parseStoredWork(makeStoredWork({ draft })).draft;
  const link = unlessRefused(() => makeLinkCode(draft), ['link-too-large']);
  if (link) assertSame(stored, parseLinkCode(link));
  const files = [writeJson, writeJff].flatMap(
    (write) => unlessRefused(() => write(draft), ['cannot-write', 'unwritable-text']) ?? [],
  );
  for (const file of files) {
    assert.equal(parseDraft(Buffer.from(file)).states.length, draft.states.length);
  }

  for (const role of /** @type {const} */ (['ghost', 'acceptor'])) {
    const { automaton, problems, warnings } = checkDraft(draft, role);
    checkProblems([...problems, ...warnings]);
    if (!automaton) continue;
    const copies = [() => writeJson(automaton, role), () => writeJff({ ...automaton, role })]
      .flatMap((write) => unlessRefused(write, ['unwritable-text']) ?? [])
      .map((file) => readAutomaton(Buffer.from(file), { role }));
    for (const copy of [...copies, minimize(automaton, role)]) {
      assert.ok(compare(automaton, copy, role).equivalent, `The ${role} has changed.`);
    }
    writeDot(automaton);
    if (role === 'ghost') simulate({ ghosts: [automaton], seconds: 5 });
  }
}

/** The targets that give a draft. */
export const targets = [
  defineTarget({
    name: 'ghost',
    damaged: (random) => mutate(random.pick(jsons), random),
    read: parseDraft,
    use: useDraft,
  }),
  defineTarget({
    name: 'ghost-jff',
    damaged: (random) => mutate(random.pick(jffs), random),
    read: parseDraft,
    use: useDraft,
  }),
  defineTarget({
    name: 'link',
    damaged(random) {
      const link = random.pick(links);
      if (random.chance(0.2)) return mutateText(link, random);
      const json = inflateRawSync(Buffer.from(link.slice(2), 'base64url')).toString();
      return link.slice(0, 2) + deflateRawSync(mutate(json, random)).toString('base64url');
    },
    read: parseLinkCode,
    use: useDraft,
  }),
  defineTarget({
    name: 'stored',
    damaged: (random) => mutateText(random.pick(works), random),
    read: parseStoredWork,
    use: ({ draft, lastValid }) => [draft, lastValid ?? []].flat().forEach(useDraft),
  }),
];
