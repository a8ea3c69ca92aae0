/** The headings and kinds that rosters use, in every language at once. */
import { defaultLang, langs, normalizeText, type Lang } from '@fliperama/common';
import { elfKinds, kindNames, type ElfClass } from '../units/kinds.ts';
import { kindWords, rosterWords } from '../words/index.ts';

/** A column that means something. */
export type Field = 'name' | 'kind' | 'life' | 'arrows' | 'experience' | 'count';

/** The columns that hold numbers. */
export const numberFields = ['life', 'arrows', 'experience', 'count'] as const;

/** The columns that one sort of roster must have, and all that it reads. */
export interface Layout {
  readonly required: readonly Field[];
  readonly fields: readonly Field[];
  readonly kinds?: Kinds;
}

/** The two sorts of roster. */
export const layouts: Readonly<Record<'army' | 'horde', Layout>> = {
  army: {
    required: ['name', 'kind'],
    fields: ['name', 'kind', 'life', 'arrows', 'experience', 'count'],
  },
  horde: { required: ['name'], fields: ['name', 'life', 'count'] },
};

/** A user's own subclasses of `Elf`, by the word for each in the `kind` column. */
export type Kinds = Readonly<Record<string, ElfClass>>;

/** Drops what people vary without meaning to: case, accents, spacing and punctuation. */
function fold(text: string): string {
  return normalizeText(text, 'NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The source of a pattern that matches what any language's own does. */
export function anySpelling(what: 'elf' | 'total' | 'note'): string {
  return langs.map((lang) => rosterWords[lang][what].source).join('|');
}

const ELF = new RegExp(anySpelling('elf'));
const fields = new Map<string, Field>();
const kinds = new Map<string, ElfClass>();
for (const lang of langs) {
  for (const field of layouts.army.fields) {
    for (const heading of rosterWords[lang].headings[field]) fields.set(fold(heading), field);
  }
  for (const name of kindNames()) {
    const { label, spellings = [] } = kindWords[lang][name];
    for (const word of [name, label, ...spellings]) kinds.set(fold(word), elfKinds[name].Class);
  }
}

/** The heading that is written for a column. */
export function headingOf(field: Field, lang: Lang): string {
  return rosterWords[lang].headings[field][0] ?? field;
}

/** The language of a roster's headings, which its `name` column tells. */
export function langOfHeadings({ name = '' }: { readonly name?: string }): Lang {
  const written = name.replace(/^\W*/, '').toLowerCase();
  return langs.find((lang) => written.startsWith(headingOf('name', lang))) ?? defaultLang;
}

/** The column that a heading such as `Experiência` or `Life (hp)` stands for. */
export function fieldNamed(heading: string): Field | undefined {
  return fields.get(fold(heading.replace(/\([^()]*\)\s*$/, '')));
}

/** The kind that a cell such as `night`, `Night elf` or `Elfo Verde` stands for. */
export function kindNamed(text: string, own?: Kinds): ElfClass | undefined {
  const mine =
    own && Object.entries(own).find(([kind]) => kind === text || fold(kind) === fold(text));
  return mine?.[1] ?? kinds.get(text) ?? kinds.get(fold(text).replace(ELF, ''));
}
