/** What the live region says. */
import type { Lang } from '@fliperama/common';
import type { DiveView, Step } from '@fliperama/dive-core';
import { coachWords, diverAt, tableWords, hintText, words } from '@fliperama/dive-core/internal';
import type { Hints } from '@fliperama/dive-core/solver';
import { headline, narrate } from '@fliperama/dive-core/words';
import type { Interlude } from './interlude.ts';
import { isBotsTurn } from './thinking.ts';

/** What has just happened, and the question if it is a person's. */
export function tellStep({ state, events }: Step, lang: Lang): string {
  const story = narrate(events, state, lang).map(({ text }) => text);
  return [...story, isBotsTurn(state) ? '' : headline(state, lang)].join(' ');
}

/** How a dive ended. */
export function tellInterlude({ view, before }: Interlude, lang: Lang): string {
  const story = narrate(before, view, lang).map(({ text }) => text);
  return [...story, `${tableWords[lang].diveOver(view.dive)}.`].join(' ');
}

/** Each choice with its worth, and how far that can be trusted. */
export function tellHints({ exact, actions }: Hints, view: DiveView, lang: Lang): string {
  const [say, { cargo }] = [coachWords[lang], diverAt(view)];
  const choices = actions.map((hint) => {
    const { action, best } = hint;
    const label = words[lang].label(
      action.type,
      'index' in action ? cargo[action.index] : undefined,
    );
    return `${label}: ${hintText(hint, lang)}${best ? `, ${say.best}` : ''}.`;
  });
  return [...choices, exact ? say.exact : say.estimates].join(' ');
}
