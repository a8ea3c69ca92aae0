/** What the workbench tells its page. */
import type { Language } from '@fliperama/automata/languages';
import type { Problem } from '@fliperama/common';
import type { GameDetails } from '@fliperama/element-kit';

/** The `detail` of each of the workbench's events. */
export interface AutomatonDetails extends GameDetails {
  start: { readonly word: string };
  change: {
    readonly valid: boolean;
    readonly kind?: Language['kind'];
    readonly problems: readonly Problem[];
  };
  end: { readonly word: string; readonly accepted: boolean };
}
