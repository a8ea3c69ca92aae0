/** The assignments that come with the game, as the YAML that a teacher would write. */
import { defaultLang, type Lang } from '@fliperama/common';
import { exerciseNames } from '../exercises/exercises.ts';
import { courseWords, lessonWords } from '../words/index.ts';

/** The three exercises, and a course that leads from DFAs to a hunting ghost. */
export const assignmentNames = ['exercises', 'course'] as const;

/** The name of a built-in assignment. */
export type AssignmentName = (typeof assignmentNames)[number];

/** What each question of the course asks for, beside its task. */
const course = {
  q1: [
    'answer: dfa',
    'alphabet: [u, d]',
    'key: re:(u+d)*u',
    'maxStates: 2',
    "examples: [u, ddu, ud, '']",
    'practice: true',
  ],
  q2: [
    'answer: dfa',
    'alphabet: [u, d]',
    'key: re:(d+ud*u)*',
    'maxStates: 2',
    "examples: ['', udu, dud, uuu]",
  ],
  q3: [
    'answer: dfa',
    'alphabet: [u, d]',
    'key: re:(u(ud)*d)*',
    'maxStates: 4',
    "examples: ['', uudd, udud, du, uuuddd, uud]",
  ],
  q4: [
    'answer: nfa',
    'alphabet: [l, r]',
    'key: re:(l+r)*l(l+r)(l+r)',
    'maxStates: 4',
    'examples: [lrr, rlll, rll, ll]',
  ],
  q5: [
    'answer: regex',
    'alphabet: [l, r]',
    'key: re:(r+λ)(lr)*(l+λ)',
    "examples: ['', l, rlrl, lrr, llr]",
  ],
  q6: ['answer: any', 'alphabet: [s, c, t]', 'key: re:(s+c+t)*st*', 'examples: [s, cstt, stc, tt]'],
  q7: ['answer: ghost', 'key: starter', 'maxStates: 2', 'practice: true'],
  q8: ['answer: ghost', 'start: exercise-1', 'key: goal-1', 'maxStates: 4'],
  q9: ['points: 2', 'answer: ghost', 'start: exercise-2', 'key: goal-2'],
  q10: ['points: 3', 'answer: ghost', 'catchRate: 0.7', 'blindSpots: 20'],
};

const question = (id: string, task: string, lines: readonly string[]): string =>
  [`  - id: ${id}`, `task: ${JSON.stringify(task)}`, ...lines].join('\n    ') + '\n';

/** A built-in assignment's file. */
export function builtInAssignment(name: AssignmentName, lang: Lang = defaultLang): string {
  const say = courseWords[lang];
  const questions =
    name === 'course'
      ? Object.entries(course).map(([id, lines]) =>
          question(id, say[id as keyof typeof course], lines),
        )
      : exerciseNames.map((id, at) => {
          const { title, task } = lessonWords[lang][id];
          const lines = ['answer: ghost', `start: ${id}`, `key: goal-${at + 1}`, 'practice: true'];
          return question(id, `${title}. ${task}`, lines);
        });
  return `format: fliperama-assignment\nversion: 1\ntitle: ${say[name]}\nquestions:\n${questions.join('\n')}`;
}

/** A commented question on a ghost, for `exampleAssignment`. */
export function exampleQuestion(lang: Lang = defaultLang): string {
  const say = courseWords[lang];
  return `  # ${say.comment}\n${question('hunter', say.q10, course.q10)}`;
}
