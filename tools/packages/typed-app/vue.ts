/** What Vue's template checker reads for a tag. */
import '@fliperama/elements/types/vue';
import type { GlobalComponents } from 'vue';

type Dive = InstanceType<GlobalComponents['fliperama-dive']>['$props'];

/** Props that are right, and some that are not. */
export const uses: Dive[] = [
  { class: 'game', players: ['Ana'], onFliperamaEnd: ({ detail }) => detail.winners.join() },
  // @ts-expect-error Players are names.
  { players: [1] },
  // @ts-expect-error The dive's end has no score.
  { onFliperamaEnd: ({ detail }) => detail.score },
];
