/** Makes catalogues. In the elements' light modules, `catalogue.light.ts` stands in for this file. */
import { defaultLang, langs, type Catalogue, type Lang } from './lang.ts';

/** A catalogue of what `words` gives for each language. */
export function inEveryLang<Words>(words: (lang: Lang) => Words): Catalogue<Words> {
  return Object.fromEntries(langs.map((lang) => [lang, words(lang)])) as Catalogue<Words>;
}

/** A catalogue without the default language. */
export function translationsOf(catalogue: Catalogue<string>): Partial<Catalogue<string>> {
  return Object.fromEntries(Object.entries(catalogue).filter(([lang]) => lang !== defaultLang));
}
