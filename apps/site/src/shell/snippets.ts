/** The HTML that embeds a game, in each of its forms. */
import { matchLang, type Lang } from '@fliperama/common';
import type { Page } from './pages.ts';

/** A game and its settings. A flag that is on has the empty string. */
export interface Embed {
  readonly game: string;
  readonly attributes: Readonly<Record<string, string>>;
}

const escape = (text: string): string =>
  text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function tag({ game, attributes }: Embed): string {
  const written = Object.entries(attributes).map(([name, value]) => {
    if (name === 'theme') return ` style="color-scheme: ${escape(value)}"`;
    return value ? ` ${name}="${escape(value)}"` : ` ${name}`;
  });
  return `<fliperama-${game}${written.join('')}></fliperama-${game}>`;
}

/** The two lines that fetch the light module from the site at `base`. */
export function moduleSnippet(embed: Embed, base: string): string {
  const source = new URL(`embed/esm/${embed.game}.js`, base).href;
  return `<script type="module" src="${source}"></script>\n${tag(embed)}`;
}

/** The two lines for a page that has the script beside it. */
export function scriptSnippet(embed: Embed): string {
  return `<script src="${embed.game}.js"></script>\n${tag(embed)}`;
}

/** The address of the bare page, on the site at `base`. */
export function frameAddress({ game, attributes }: Embed, base: string): string {
  const address = new URL(`embed/${game}.html`, base);
  address.search = new URLSearchParams(attributes).toString();
  return address.href;
}

/** An iframe that shows the bare page, after the script that fits it. Without that, it scrolls. */
export function iframeSnippet(embed: Embed, base: string, title: string): string {
  const fitted = { ...embed, attributes: { ...embed.attributes, fit: '' } };
  const source = frameAddress(fitted, base).replaceAll('&', '&amp;');
  return `<script src="${new URL('embed/fit.js', base)}"></script>\n<iframe src="${source}" title="${escape(title)}" width="100%" height="760" style="border: 0" allowfullscreen></iframe>`;
}

/**
 * A whole page with the script inside it: one file to open or hand to a class. It is in `lang`,
 * unless the embed names a language.
 */
export function readyPage(
  { game, attributes }: Embed,
  { words }: Page,
  script: string,
  lang: Lang,
): string {
  const pageLang = matchLang(attributes['lang'] ?? lang);
  const element = tag({ game, attributes: { ...attributes, 'page-keys': '' } });
  // These two sequences would end the script element early, or keep it from ending.
  const inline = script.replace(/<(?=\/script|!--)/gi, '\\x3c');
  return `<!doctype html>
<html lang="${pageLang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${escape(attributes['theme'] ?? 'light dark')}">
<title>${escape(words[pageLang].title)}</title>
<main style="max-width: 1160px; margin: auto">${element}</main>
<script>${inline}</script>
`;
}
