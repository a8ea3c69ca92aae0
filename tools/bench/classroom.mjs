/** Marking a large class with the built command: its time, and its memory with all threads. */
import {
  makeLanguage,
  minimizeLanguage,
  draftOfLanguage,
  expressionDraft,
  toMachine,
} from '@fliperama/automata/languages';
import { writeJff } from '@fliperama/automata/formats';
import { Random } from '@fliperama/common';
import { strToU8, zipSync } from 'fflate';
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bin, round, withinTime } from './measure.mjs';

const STUDENTS = 1000;
const QUESTIONS = 30;
const MEGABYTES = 512;
const REPORT_USAGE = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

const random = new Random(1);
/** @type {(length: number) => string} */
const word = (length) => Array.from({ length }, () => random.pick(['a', 'b'])).join('');

/** Words that end in, hold, or repeat some pattern. Their smallest DFAs have 4 to 12 states. */
const keys = Array.from({ length: QUESTIONS }, (_, at) => {
  const pattern = word(random.int(3, 7));
  return [`(a+b)*${pattern}`, `(a+b)*${pattern}(a+b)*`, `(${pattern}+${word(3)})*`][at % 3] ?? '';
});

/**
 * A drawing of its own for each student: a third are NFAs, one in ten is an expression, and four in
 * ten have one or two slips.
 * @param {string} key
 */
function answersTo(key) {
  const language = makeLanguage(expressionDraft(key));
  const dfa = draftOfLanguage(minimizeLanguage(language));
  const nfa = draftOfLanguage(toMachine(language));
  return () => {
    const slips = random.pick([0, 0, 0, 0, 0, 0, 1, 1, 2, 2]);
    if (random.chance(0.1))
      return `<structure><type>re</type><expression>${key + word(slips)}</expression></structure>`;
    const draft = random.chance(0.37) ? nfa : dfa;
    const states = draft.states.map((it) => ({
      ...it,
      x: random.int(0, 900),
      y: random.int(0, 600),
    }));
    const transitions = [...draft.transitions];
    for (let slip = 0; slip < slips; slip++) {
      const [moved] = transitions.splice(random.int(0, transitions.length - 1), 1);
      if (moved) transitions.push({ ...moved, to: random.pick(states).name });
    }
    // JFLAP on Windows ends each line so, which makes its files larger and slower to read.
    return writeJff({ ...draft, states, transitions })
      .replace(/><(?!\/(?:x|y|from|to|read|type)>)|>\n\s*</g, '>&#13;\n\t\t\t<')
      .replace(/\?>&#13;/, '?>');
  };
}

/**
 * Writes `list.json`, and `class.zip` as Moodle would.
 * @param {string} folder
 */
export function writeClass(folder) {
  const questions = keys.map((key, at) => {
    const words = Array.from({ length: 10 }, () => word(random.int(0, 9)));
    const pattern = new RegExp(`^${key.replaceAll('+', '|')}$`);
    const accept = words.filter((it) => pattern.test(it));
    return {
      id: `q${at + 1}`,
      key: `re:${key}`,
      accept,
      reject: words.filter((it) => !pattern.test(it)),
    };
  });
  writeFileSync(
    join(folder, 'list.json'),
    JSON.stringify({ format: 'fliperama-assignment', version: 1, questions }),
  );
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  const makers = keys.map(answersTo);
  for (let student = 1; student <= STUDENTS; student++) {
    const own = `Student ${student}_${student}_assignsubmission_file/s${student}`;
    makers.forEach((make, at) => (files[`${own}_q${at + 1}.jff`] = strToU8(make())));
  }
  writeFileSync(join(folder, 'class.zip'), zipSync(files, { level: 1 }));
}

/** The classroom's rows of the report. */
export async function* rows() {
  const cwd = mkdtempSync(join(tmpdir(), 'fliperama-class-'));
  try {
    writeClass(cwd);
    const line = 'assignment grade list.json class.zip --csv marks.csv --workers 2';
    const start = performance.now();
    const run = spawnSync(process.execPath, ['--import', REPORT_USAGE, bin, ...line.split(' ')], {
      cwd,
      encoding: 'utf8',
    });
    const time = (performance.now() - start) / 1000;
    assert.equal(run.status, 0, run.stderr);
    assert.equal(
      readFileSync(join(cwd, 'marks.csv'), 'utf8').trimEnd().split('\n').length,
      STUDENTS + 1,
    );
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(run.stderr);
    const work = 'Marking 1,000 students with 30 questions, on two workers';
    yield withinTime(work, time, 20);
    yield {
      work: `${work}: processor time`,
      measured: `${round((userCPUTime + systemCPUTime) / 1e6)} s`,
    };
    yield {
      work: `${work}: memory`,
      measured: `${round(maxRSS / 1024)} MB`,
      target: `under ${MEGABYTES} MB`,
      met: maxRSS / 1024 < MEGABYTES,
    };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
