/** How an element describes its attributes to the site's embed builder. */
import type { Lang } from '@fliperama/common';

/** One attribute: a choice from a list, a text with an example, or with neither a flag. */
export interface EmbedSetting {
  readonly name: string;
  readonly label: string;
  readonly help: string;
  /** Each value's label. */
  readonly choices?: Readonly<Record<string, string>>;
  readonly example?: string;
}

/** An element's settings, in one language. */
export type EmbedSettings = (lang: Lang) => readonly EmbedSetting[];
