/** What the live region says. */
import type { Lang } from '@fliperama/common';
import type { DiveView, Step } from '@fliperama/dive-core';
import { diverAt, hintText, isBotsTurn } from '@fliperama/dive-core/internal';
import type { Hints } from '@fliperama/dive-core/solver';
import { headline, narrate } from '@fliperama/dive-core/words';
import { words } from './words/index.ts';

/** What has just happened, and then that the dive is over, or the question if it is a person's. */
export function tellStep(step: Step, lang: Lang): string {
  const { state, events } = step;
  const story = narrate(events, state, lang).map(({ text }) => text);
  if (endsDive(step)) story.push(`${words[lang].diveOver(state.dive)}.`);
  else if (!isBotsTurn(state)) story.push(headline(state, lang));
  return story.join(' ');
}

/** Whether this is the last moment of a dive that another follows. */
export function endsDive({ events }: Step): boolean {
  return events.at(-1)?.type === 'dive-ended';
}

/** Each choice with its worth, and how far that can be trusted. */
export function tellHints({ exact, actions }: Hints, view: DiveView, lang: Lang): string {
  const say = words[lang];
  const { cargo } = diverAt(view);
  const choices = actions.map((hint) => {
    const { action, best } = hint;
    const label = say.label(action.type, 'index' in action ? cargo[action.index] : undefined);
    return `${label}: ${hintText(hint, lang)}${best ? `, ${say.best}` : ''}.`;
  });
  return [...choices, exact ? say.exact : say.estimates].join(' ');
}
