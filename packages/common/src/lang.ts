/** The languages that Fliperama speaks. */

/** Every supported language, as a BCP 47 tag. */
export const langs = ['en', 'pt-BR'] as const;

/** A supported language. */
export type Lang = (typeof langs)[number];

/** The same words in every language. The type checker catches a missing translation. */
export type Catalogue<Words> = Readonly<Record<Lang, Words>>;

/** A catalogue of what `words` gives for each language. */
export function inEveryLang<Words>(words: (lang: Lang) => Words): Catalogue<Words> {
  return Object.fromEntries(langs.map((lang) => [lang, words(lang)])) as Catalogue<Words>;
}

/** The language for a tag or locale such as `pt`, `pt-PT` or `pt_BR.UTF-8`; English otherwise. */
export function matchLang(locale: string | null | undefined): Lang {
  return /^pt(?![a-z])/i.test(locale ?? '') ? 'pt-BR' : 'en';
}

const formats = new Map<string, Intl.NumberFormat>();

/** Writes a number as the language does (`1,234.5` or `1.234,5`), with at most `digits` decimals. */
export function formatNumber(value: number, lang: Lang, digits = 2): string {
  const key = lang + digits;
  const format = formats.get(key) ?? new Intl.NumberFormat(lang, { maximumFractionDigits: digits });
  formats.set(key, format);
  return format.format(value);
}
