/** The headings and kinds that rosters use, in English and Portuguese. */
import { normalizeText } from '@fliperama/common';
import type { Elf, ElfValues } from '../units/elf.ts';
import { GreenElf } from '../units/green-elf.ts';
import { NightElf } from '../units/night-elf.ts';

/** Each column's headings: its English one, its Portuguese one, then other spellings. */
export const headings = {
  name: ['name', 'nome'],
  kind: ['kind', 'tipo', 'type'],
  life: ['life', 'vida'],
  arrows: ['arrows', 'flechas'],
  experience: ['experience', 'experiência', 'xp'],
  count: ['count', 'quantidade', 'quantity', 'qty', 'qtd', 'qtde'],
} as const;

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

/** A subclass of `Elf`. */
export type ElfClass = new (name: string, values: ElfValues) => Elf;

/** Drops what people vary without meaning to: case, accents, spacing and punctuation. */
function fold(text: string): string {
  return normalizeText(text, 'NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

const fields = new Map(
  Object.entries(headings).flatMap(([field, names]) =>
    names.map((name) => [fold(name), field as Field]),
  ),
);

const kinds = new Map<string, ElfClass>([
  ['green', GreenElf],
  ['verde', GreenElf],
  ['night', NightElf],
  ['noturno', NightElf],
  ['noturna', NightElf],
]);

/** The column that a heading such as `Experiência` or `Life (hp)` stands for. */
export function fieldNamed(heading: string): Field | undefined {
  return fields.get(fold(heading.replace(/\([^()]*\)\s*$/, '')));
}

/** The kind that a cell such as `night`, `Night elf` or `Elfo Verde` stands for. */
export function kindNamed(text: string, own?: Kinds): ElfClass | undefined {
  const mine =
    own && Object.entries(own).find(([kind]) => kind === text || fold(kind) === fold(text));
  return mine?.[1] ?? kinds.get(text) ?? kinds.get(fold(text).replace(/^elf[oa]|elf$/, ''));
}
