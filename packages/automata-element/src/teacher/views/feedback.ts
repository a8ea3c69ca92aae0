/** A student's feedback, exactly as they will get it. */
import { writeFeedback } from '@fliperama/classroom/feedback';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { TeacherController } from '../controller.ts';
import type { Results } from '../marking.ts';

/** A dialog with the page of the student who was chosen, or its part on one question. */
export function renderFeedback(controller: TeacherController, results: Results): unknown {
  const { opened, say, lang } = controller;
  if (!opened) return nothing;
  const page = guard([opened, lang], () =>
    pageOf(controller, results, opened.student, opened.question),
  );
  return html`<dialog
    aria-label=${say.feedback}
    @close=${() => controller.show({ opened: undefined })}
  >
    <form method="dialog"><button>${say.close}</button></form>
    <iframe
      sandbox="allow-same-origin"
      title=${say.feedback}
      .srcdoc=${page}
      @load=${closeOnEscape}
    ></iframe>
  </dialog>`;
}

/** A frame keeps its keys from the dialog around it. */
function closeOnEscape({ target }: Event): void {
  const frame = target as HTMLIFrameElement;
  frame.contentDocument?.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') frame.closest('dialog')?.close();
  });
}

function pageOf(
  { lang, setup }: TeacherController,
  results: Results,
  row: number,
  only?: number,
): string {
  const { assignment, list, report } = results;
  const student = list.students[row];
  const marks = report.students[row];
  if (!student || !marks) return '';
  const options = { lang, judge: setup.judge };
  if (only === undefined) {
    const own = list.unmatched.filter((it) => it.student === student.name && it.id === student.id);
    return writeFeedback(assignment, { student, marks, unmatched: own }, options);
  }
  const one = <Item>(all: readonly Item[]): Item[] => all.slice(only, only + 1);
  const work = {
    student: { ...student, answers: one(student.answers) },
    marks: { ...marks, answers: one(marks.answers), total: marks.answers[only]?.points ?? 0 },
  };
  return writeFeedback({ ...assignment, questions: one(assignment.questions) }, work, options);
}
