/**
 * Stands in for `catalogue.ts` in the elements' light modules, which fetch one language at a time.
 * A catalogue is worked out as it is read, and a language that is missing reads as the first fetched.
 */
import { langs, type Catalogue, type Lang } from './lang.ts';

const fetched = new Map<Lang, readonly unknown[]>();

/** Takes in a language's sections, in the order that the build gave them. */
export function addLanguage(lang: Lang, sections: readonly unknown[]): void {
  fetched.set(lang, sections);
}

/** A catalogue of what `words` gives for each language. It keeps what a fetched language gave. */
export function inEveryLang<Words>(words: (lang: Lang) => Words): Catalogue<Words> {
  const known: Partial<Record<Lang, Words>> = {};
  const catalogue = {};
  for (const lang of langs) {
    const get = (): Words => (fetched.has(lang) ? (known[lang] ??= words(lang)) : words(lang));
    Object.defineProperty(catalogue, lang, { get, enumerable: true });
  }
  return catalogue as Catalogue<Words>;
}

/** The catalogue of one section. The build writes the calls. */
export function fetchedSection(at: number): Catalogue<unknown> {
  return inEveryLang((lang) => (fetched.get(lang) ?? [...fetched.values()][0])?.[at]);
}

/** The whole catalogue, so that a problem can be said in a language that comes later. */
export function translationsOf(catalogue: Catalogue<string>): Partial<Catalogue<string>> {
  return catalogue;
}
