/** What Svelte's template checker reads for a tag. */
import '@fliperama/elements/types/svelte';
import type { SvelteHTMLElements } from 'svelte/elements';

/** Props that are right, and some that are not. */
export const uses: SvelteHTMLElements['fliperama-dive'][] = [
  { class: 'game', players: ['Ana'], 'onfliperama-end': ({ detail }) => detail.winners.join() },
  // @ts-expect-error Players are names.
  { players: [1] },
  // @ts-expect-error The dive's end has no score.
  { 'on:fliperama-end': ({ detail }) => detail.score },
];
