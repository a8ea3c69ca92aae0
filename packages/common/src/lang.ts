/** The languages that Fliperama speaks. */

/** Every supported language, as a BCP 47 tag. */
export const langs = ['en', 'pt-BR'] as const;

/** A supported language. */
export type Lang = (typeof langs)[number];

/** The language of a problem's `message`, and of whoever asks for none that we have. */
export const defaultLang = langs[0];

/** The same words in every language. The type checker catches a missing translation. */
export type Catalogue<Words> = Readonly<Record<Lang, Words>>;

const partsOf = (locale: string): string[] => locale.toLowerCase().split(/[^a-z]/);

/** Our language for a tag or locale such as `pt`, `pt-PT` or `pt_BR.UTF-8`, if we have one. */
export function findLang(locale: string): Lang | undefined {
  const [language, region] = partsOf(locale);
  const related = langs.filter((lang) => partsOf(lang)[0] === language);
  return related.find((lang) => partsOf(lang)[1] === region) ?? related[0];
}

/** The language that {@link findLang} finds, or else the default. */
export function matchLang(locale: string | null | undefined): Lang {
  return findLang(locale ?? '') ?? defaultLang;
}

const formats = new Map<string, Intl.NumberFormat>();

/** Writes a number as the language does (`1,234.5` or `1.234,5`), with at most `digits` decimals. */
export function formatNumber(value: number, lang: Lang, digits = 2): string {
  const key = lang + digits;
  const format = formats.get(key) ?? new Intl.NumberFormat(lang, { maximumFractionDigits: digits });
  formats.set(key, format);
  return format.format(value);
}
