/** The settings that the builder offers, and how an embed is read from a form or an address. */
import type { Lang } from '@fliperama/common';
import { diveSettings } from '@fliperama/dive-element/embed-settings';
import type { EmbedSetting, EmbedSettings } from '@fliperama/element-kit';
import { elvesSettings } from '@fliperama/elves-element/embed-settings';
import { ghostLabSettings, pacmanSettings } from '@fliperama/pacman-element/embed-settings';
import { pageNames, words, type PageName } from '../words.ts';
import type { Embed } from './snippets.ts';

const gameSettings: Record<PageName, EmbedSettings> = {
  dive: diveSettings,
  pacman: pacmanSettings,
  'ghost-lab': ghostLabSettings,
  elves: elvesSettings,
};

/** A game's own settings, then those of every game. `theme` sets a `color-scheme`, and is no attribute. */
export function settingsOf(game: PageName, lang: Lang): EmbedSetting[] {
  const { language, theme } = words[lang].builder;
  return [
    ...gameSettings[game](lang),
    { name: 'lang', ...language, choices: { en: 'English', 'pt-BR': 'Português' } },
    { name: 'theme', ...theme },
  ];
}

/** The embed that these values describe. It leaves out what is empty, or is no setting of the game. */
export function parseEmbed(values: FormData | URLSearchParams): Embed {
  const game = pageNames.find((name) => name === values.get('game')) ?? 'dive';
  const attributes: Record<string, string> = {};
  for (const { name, choices, example } of settingsOf(game, 'en')) {
    const value = String(values.get(name) ?? '').trim();
    const isFlag = !choices && !example;
    if (isFlag && values.has(name)) attributes[name] = '';
    else if (choices ? Object.hasOwn(choices, value) : value) attributes[name] = value;
  }
  return { game, attributes };
}

/** The query of an address that {@link parseEmbed} reads back. */
export function writeEmbed({ game, attributes }: Embed): string {
  return `?${new URLSearchParams({ game, ...attributes })}`;
}
