/** How a life is written. */
import { formatNumber, type Lang } from '@fliperama/common';
import type { Unit } from '../units/unit.ts';

/** The life, rounded so that no dead elf shows 1 and no standing dwarf shows 0. */
export function formatLife({ life, alive }: Unit, lang: Lang, digits = 2): string {
  const step = 10 ** -digits;
  return formatNumber(alive ? Math.max(life, step) : Math.min(life, 1 - step), lang, digits);
}
