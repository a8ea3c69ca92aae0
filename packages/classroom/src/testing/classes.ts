/** Assignments, answers and classes for tests. */
import { writeJff } from '@fliperama/automata/formats';
import { inlineAdapter } from '@fliperama/workers';
import { collectClass, createMarkingTask, markClass, parseAssignment } from '../index.ts';
import { fileOf, zipOf } from './uploads.ts';

/** The file of some questions, each in YAML's flow style. */
export const fileWith = (...questions) =>
  `format: fliperama-assignment\nversion: 1\nquestions:\n${questions.map((it) => `  - { ${it} }\n`).join('')}`;

/** A draft from arrows such as `p-a-q`. The first state is the start, and `finals` accept. */
export function draftWith(arrows, finals, places = []) {
  const transitions = arrows.split(' ').map((arrow) => {
    const [from, symbol, to] = arrow.split('-');
    return { from, symbol, to };
  });
  const names = [...new Set(transitions.flatMap(({ from, to }) => [from, to]))];
  const states = names.map((name, at) => ({
    name,
    accepting: finals.split(' ').includes(name),
    ...(places[at] && { x: places[at][0], y: places[at][1] }),
  }));
  return { name: '', starts: [names[0]], states, transitions };
}

/** The same, as JFLAP's file. */
export const jff = (...parts) => writeJff(draftWith(...parts));

/** Words that end in `abb`, with the accepting state `s`. */
export const ABB = 'p-a-q p-b-p q-a-q q-b-r r-a-q r-b-s s-a-q s-b-p';

/** Marks a zip of `files` against some questions. */
export async function marked(questions, files) {
  const assignment = parseAssignment(fileWith(...questions));
  const list = collectClass(assignment, [fileOf('c.zip', zipOf(files))]);
  const report = await markClass(
    inlineAdapter(() => createMarkingTask()),
    assignment,
    list,
  );
  return { assignment, list, report };
}
