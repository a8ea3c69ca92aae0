/** The settings that the builder offers, and how an embed is read from a form or an address. */
import { inEveryLang, langs, type Lang } from '@fliperama/common';
import type { EmbedSetting, EmbedSettings } from '@fliperama/element-kit';
import { pagesWith } from '../shell/pages.ts';
import type { Embed } from '../shell/snippets.ts';
import { siteWords } from '../shell/words/index.ts';
import { builderWords } from './words/index.ts';

/** What can be embedded: the pages that have an `embed.ts`. */
export const games = pagesWith(
  import.meta.glob<EmbedSettings>('../*/embed.ts', { eager: true, import: 'settings' }),
);

/** The game of this name, or else the first. */
export function findGame(name: unknown): (typeof games)[number] {
  const game = games.find((it) => it.name === name) ?? games[0];
  if (!game) throw new Error('No page has an embed.ts.');
  return game;
}

/** A game's own settings, then those of every game. `theme` sets a `color-scheme`, and is no attribute. */
export function settingsOf(game: string, lang: Lang): EmbedSetting[] {
  const { language, theme } = builderWords[lang];
  return [
    ...findGame(game).value(lang),
    { name: 'lang', ...language, choices: inEveryLang((it) => siteWords[it].languageName) },
    { name: 'theme', ...theme },
  ];
}

/** The embed that these values describe. It leaves out what is empty, or is no setting of the game. */
export function parseEmbed(values: FormData | URLSearchParams): Embed {
  const game = findGame(values.get('game')).name;
  const attributes: Record<string, string> = {};
  for (const { name, choices, example } of settingsOf(game, langs[0])) {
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
