/** One student's feedback: a page that stands alone, with each mistake shown on their own diagram. */
import { makeAutomaton, recognise, type Draft } from '@fliperama/automata';
import { run } from '@fliperama/automata/analysis';
import { MAX_DRAWN_STATES, makeSvg } from '@fliperama/automata/diagram';
import { writeWord } from '@fliperama/automata/languages';
import { layOut } from '@fliperama/automata/layout';
import { FliperamaError, defaultLang, describeProblem, type Lang } from '@fliperama/common';
import {
  totalPoints,
  type Assignment,
  type Judge,
  type Question,
} from '../assignment/assignment.ts';
import type { Mark } from '../marking/answer.ts';
import type { StudentMarks } from '../marking/mark-class.ts';
import { readAnswer } from '../marking/reading.ts';
import { Walker, type Path } from '../marking/walker.ts';
import type { Answer, Student, Unmatched } from '../submissions/class.ts';
import { nameOf } from '../submissions/upload.ts';
import { feedbackWords } from '../words/index.ts';
import { escapeHtml as text } from './html.ts';
import { pageStyles } from './page.styles.ts';

/** How to write feedback. */
export interface FeedbackOptions {
  readonly lang?: Lang;
  readonly judge?: Judge;
}

/** A student's work, its marks, and those of their files that were not marked. */
export interface Work {
  readonly student: Student;
  readonly marks: StudentMarks;
  readonly unmatched?: readonly Unmatched[];
}

const MAX_SHOWN = 2000;
/** A path is easier to follow without boxes, until the arrows hide each other. */
const MAX_PLAIN_ARROWS = 16;

/** The page. It has no script, names no other student, and holds no key. */
export function writeFeedback(
  assignment: Assignment,
  { student, marks, unmatched = [] }: Work,
  options: FeedbackOptions = {},
): string {
  const { lang = defaultLang } = options;
  const say = feedbackWords[lang];
  const sections = assignment.questions.map((question, at) => {
    const mark = marks.answers[at] as Mark;
    const look = mark.correct ? 'right' : mark.points > 0 ? 'partial' : 'wrong';
    const problems = mark.problems.map((it) => `<li>${text(describeProblem(it, lang))}</li>`);
    const notes = mark.warnings.map((it) => describeProblem({ ...it, line: 0, column: 0 }, lang));
    return [
      `<section class="${look}"><h2>${text(question.id)} <span>${say.points(mark.points, question.points)}</span></h2>`,
      question.task && `<p class="task">${text(question.task)}</p>`,
      mark.correct ? `<p>✓ ${say.right}</p>` : `<ul class="problems">${problems.join('')}</ul>`,
      ...notes.map((note) => `<p class="note">${text(note)}</p>`),
      figureOf(student.answers[at], mark, question, assignment, options),
      '</section>',
    ].join('');
  });
  const others = unmatched.map(({ file, problems: [problem] }) =>
    problem
      ? `<li>${text(describeProblem({ ...problem, file: nameOf({ path: file }) }, lang))}</li>`
      : '',
  );
  const title = [assignment.title, student.name].filter(Boolean).join(': ');
  return `<!doctype html>
<html lang="${lang}"><head><meta charset="utf-8"><meta name="generator" content="fliperama-feedback">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text(title)}</title><style>${pageStyles}</style></head>
<body><header><h1>${text(title)}</h1><p><strong>${say.points(marks.total, totalPoints(assignment))}</strong></p></header><main>
${others.length > 0 ? `<section class="partial"><h2>${say.notMarked}</h2><ul>${others.join('')}</ul></section>` : ''}
${sections.join('\n')}
</main></body></html>
`;
}

/** The answer as its author drew it, with the way of the word that it gets wrong. */
function figureOf(
  answer: Answer | null | undefined,
  { counterexample: word }: Mark,
  question: Question,
  assignment: Assignment,
  { lang = defaultLang, judge }: FeedbackOptions,
): string {
  if (!answer || !('source' in answer)) return '';
  const say = feedbackWords[lang];
  const dialect = question.controller ? judge?.dialect : undefined;
  try {
    const read = readAnswer(answer.source, question, assignment, judge);
    if (read.expression !== undefined)
      return `<p>${say.expression} <code>${text(read.expression.slice(0, MAX_SHOWN))}</code></p>`;
    const transitions = read.transitions.map((it) => ({
      ...it,
      symbol: recognise(it.symbol, dialect?.symbols) ?? it.symbol,
    }));
    const draft = { ...read, transitions };
    const path =
      word && (dialect ? controllerPath(draft, word, dialect) : new Walker(draft).path(word));
    const lit = path ? { states: path.states.slice(-1) } : undefined;
    const svg =
      draft.states.length > 0 && draft.states.length <= MAX_DRAWN_STATES
        ? makeSvg(layOut(draft, { dialect }), {
            lang,
            dialect,
            bundle: transitions.length > MAX_PLAIN_ARROWS,
            path: path ?? undefined,
            lit,
          })
        : '';
    if (!word || !path) return svg && `<figure>${svg}</figure>`;
    const steps = path.transitions.map(({ symbol, to }) => ` –${symbol || 'ε'}→ ${to}`);
    const way = `${path.states[0]}${steps.join('')}`.slice(0, MAX_SHOWN);
    const end = path.states.at(-1) ?? '';
    const accepting = !!draft.states.find(({ name }) => name === end)?.accepting;
    const stuckOn = word[path.read];
    const ending = dialect
      ? ''
      : stuckOn === undefined
        ? say.ends(end, accepting)
        : say.stuck(end, stuckOn);
    const caption = `${say.path(writeWord(word, dialect ? undefined : question.alphabet), way)} ${ending}`;
    return `<figure>${svg}<figcaption>${text(caption)}</figcaption></figure>`;
  } catch (error) {
    // The answer's own problems say why it cannot be shown.
    if (error instanceof FliperamaError) return '';
    throw error;
  }
}

function controllerPath(draft: Draft, word: readonly string[], dialect: Judge['dialect']): Path {
  const role = { dialect, controller: true };
  const { path: states } = run(makeAutomaton(draft, role), word, role);
  const transitions = states
    .slice(1)
    .map((to, at) => ({ from: states[at] ?? '', symbol: word[at] ?? '', to }));
  return { states, transitions, read: transitions.length };
}
