/** All that only bots, hints and reviews need: their worker, their wording and the review's view. */
import type { Lang } from '@fliperama/common';
import type { DiveView } from '@fliperama/dive-core';
import { coachWords, diverAt, hintText } from '@fliperama/dive-core/internal';
import { createCoachTask } from '@fliperama/dive-core/internal/coach';
import type { Hints } from '@fliperama/dive-core/solver';
import { workerChooser, type WorkerChooser } from '@fliperama/element-kit';
import { reviewStyles } from './review/review.styles.ts';
import { words } from './words/index.ts';
import CoachWorker from './worker.ts?worker&inline';

export { botMove } from '@fliperama/dive-core/bots';
export { Coach } from '@fliperama/dive-core/internal/coach';
export { renderReview } from './review/review.ts';

type Task = ReturnType<typeof createCoachTask>;

/** The styles of this part. */
export const styles = [reviewStyles];

/** Makes one element's chooser of workers. */
export function coachChooser(): WorkerChooser<Parameters<Task>[0], Awaited<ReturnType<Task>>> {
  return workerChooser(CoachWorker, createCoachTask);
}

/** What each choice is worth, with a word for the best, and how far that can be trusted. */
export interface WordedHints {
  readonly note: string;
  readonly actions: readonly { readonly text: string; readonly best: string | false }[];
}

/** Hints as the buttons show them. */
export function wordHints({ exact, actions }: Hints, lang: Lang): WordedHints {
  const say = coachWords[lang];
  return {
    note: exact ? say.exact : say.estimates,
    actions: actions.map((hint) => ({ text: hintText(hint, lang), best: hint.best && say.best })),
  };
}

/** Each choice with its worth, and how far that can be trusted, for the live region. */
export function tellHints(hints: Hints, view: DiveView, lang: Lang): string {
  const { note, actions } = wordHints(hints, lang);
  const { cargo } = diverAt(view);
  const choices = hints.actions.map(({ action }, at) => {
    const { text, best } = actions[at] ?? {};
    const givesUp = 'index' in action ? cargo[action.index] : undefined;
    return `${words[lang].label(action.type, givesUp)}: ${text}${best ? `, ${best}` : ''}.`;
  });
  return [...choices, note].join(' ');
}
