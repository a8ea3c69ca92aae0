/** What the live region says. */
import type { Lang } from '@fliperama/common';
import type { Step } from '@fliperama/dive-core';
import { isBotsTurn } from '@fliperama/dive-core/internal';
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
