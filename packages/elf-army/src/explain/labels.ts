/** What people read for a kind, a strategy, a reason and a life. A user's own code stands for itself. */
import { formatNumber, type Lang } from '@fliperama/common';
import { builtIns, optionCode } from '../strategies/built-ins.ts';
import { isKindName } from '../units/kinds.ts';
import type { Unit } from '../units/unit.ts';
import { battleWords, kindWords, strategyWords } from '../words/index.ts';

/** A kind of elf, as labels and rosters write it. */
export function kindLabel(kind: string, lang: Lang): string {
  return isKindName(kind) ? kindWords[lang][kind].label : kind;
}

/** Why a unit did not shoot, or stopped. */
export function reasonLabel(reason: string, lang: Lang): string {
  const reasons: Record<string, string> = battleWords[lang].reasons;
  return Object.hasOwn(reasons, reason) ? String(reasons[reason]) : reason;
}

/** A strategy's name, with its option. */
export function strategyLabel(
  { name, option, custom }: { name: string; option?: string; custom?: boolean },
  lang: Lang,
): string {
  const builtIn = builtIns.find((each) => each.name === name);
  const label = builtIn && !custom ? strategyWords[lang][builtIn.name].label : name;
  if (!option) return label;
  const known = builtIns.find((each) => each.option && optionCode(each.option) === option)?.option;
  return `${label} + ${known ? battleWords[lang].options[known] : option}`;
}

/** The life, rounded so that no dead elf shows 1 and no standing dwarf shows 0. */
export function formatLife({ life, alive }: Unit, lang: Lang, digits = 2): string {
  const step = 10 ** -digits;
  return formatNumber(alive ? Math.max(life, step) : Math.min(life, 1 - step), lang, digits);
}
