/** The kinds of elf. The roster reader, its errors, the editor and both views follow `elfKinds`. */
import type { KindName } from '../words/index.ts';
import { Elf, type ElfValues } from './elf.ts';

/** Earns 2 experience an arrow, at no cost. */
export class GreenElf extends Elf {
  readonly kind: string = 'green';

  protected afterShot(): void {
    this.experience += 2;
  }
}

/** Earns 3 experience an arrow, and pays with 5% of its current life. */
export class NightElf extends Elf {
  readonly kind: string = 'night';
  override readonly nocturnal: boolean = true;

  protected afterShot(): void {
    this.experience += 3;
    this.life *= 0.95;
  }
}

/** A subclass of `Elf`. */
export type ElfClass = new (name: string, values: ElfValues) => Elf;

/** A built-in kind: its class, and how it looks. */
export interface ElfKind {
  readonly Class: ElfClass;
  /** In a page. The headgear tells kinds apart for those who cannot tell their colours. */
  readonly page: { readonly cloak: string; readonly skin: string; readonly head: 'hood' | 'moon' };
  readonly terminal: 'green' | 'magenta' | 'cyan' | 'blue' | 'yellow' | 'red';
}

/** Each built-in kind, under the `kind` that its class gives. */
export const elfKinds: Readonly<Record<KindName, ElfKind>> = {
  green: {
    Class: GreenElf,
    page: { cloak: '#4cc46c', skin: '#ffd9b0', head: 'hood' },
    terminal: 'green',
  },
  night: {
    Class: NightElf,
    page: { cloak: '#9a76f5', skin: '#bcc6ff', head: 'moon' },
    terminal: 'magenta',
  },
};

/** The built-in kinds' names, in the order in which lists show them. */
export function kindNames(): KindName[] {
  return Object.keys(elfKinds) as KindName[];
}

/** Whether a kind is built in, and not a user's own. */
export function isKindName(kind: unknown): kind is KindName {
  return Object.hasOwn(elfKinds, kind as string);
}

/** The kind that an elf is drawn as. A user's own looks like the one that strategies take it for. */
export function drawnAs({ kind, nocturnal }: Elf): KindName {
  if (isKindName(kind)) return kind;
  return nocturnal ? 'night' : 'green';
}
