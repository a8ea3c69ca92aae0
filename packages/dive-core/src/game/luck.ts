/**
 * Where dice and finds come from. Each is a function of the seed and of how many came before it,
 * so going back and choosing differently meets the same dice again.
 */
import { FliperamaError, deriveSeed, problemMaker } from '@fliperama/common';
import { DIE_SIDES, ZONE_DEPTHS, ZONE_VALUES, valuesIn, zoneAt } from './sea.ts';
import { unseenValues } from './treasure.ts';

const problem = problemMaker({
  'impossible-find': (it: { value: number; depth: number; min: number; max: number }) => ({
    en: `The script finds ${it.value} at depth ${it.depth}, where finds are worth ${it.min} to ${it.max}.`,
    'pt-BR': `O roteiro acha ${it.value} na profundidade ${it.depth}, onde os tesouros valem de ${it.min} a ${it.max}.`,
  }),
  'impossible-chip': (it: { value: number; level: number }) => ({
    en: `The script turns over a ${it.value}, but no such chip of level ${it.level} is left.`,
    'pt-BR': `O roteiro desvira um ${it.value}, mas não resta ficha de nível ${it.level} com esse valor.`,
  }),
});

/** Draws fixed in advance. When a list runs out, the seed takes over. */
export interface Script {
  /** One face for each die, so two for each swim. */
  readonly dice?: readonly number[];
  /** One value for each search, or each chip turned over. It has to be one that could come up. */
  readonly finds?: readonly number[];
}

/** The source of a game's draws, and how far it has been used. */
export interface Luck {
  readonly seed: number;
  readonly script: Required<Script>;
  readonly diceDrawn: number;
  readonly findsDrawn: number;
}

/** Luck from which nothing has been drawn. */
export function freshLuck(seed: number, script: Luck['script'] = { dice: [], finds: [] }): Luck {
  return { seed, script, diceDrawn: 0, findsDrawn: 0 };
}

/** Rolls both dice. */
export function drawDice(luck: Luck): [dice: readonly [number, number], next: Luck] {
  const { seed, script, diceDrawn, findsDrawn } = luck;
  const dice = [die(luck, diceDrawn), die(luck, diceDrawn + 1)] as const;
  return [dice, { seed, script, diceDrawn: diceDrawn + 2, findsDrawn }];
}

/** Draws the value of a find at this depth. */
export function drawFind(luck: Luck, depth: number): [value: number, next: Luck] {
  const { seed, script, diceDrawn, findsDrawn } = luck;
  const [min, max] = valuesIn(zoneAt(depth));
  // Finds take the odd places of the seed's sequence, and dice the even ones.
  const value =
    script.finds[findsDrawn] ?? min + (deriveSeed(seed, 2 * findsDrawn + 1) % ZONE_VALUES);
  if (value < min || value > max) {
    throw new FliperamaError(problem('impossible-find', { value, depth, min, max }));
  }
  return [value, { seed, script, diceDrawn, findsDrawn: findsDrawn + 1 }];
}

/** Draws the value of a chip of this level, from those that have not been `seen`. */
export function drawChip(
  luck: Luck,
  level: number,
  seen: readonly number[],
): [value: number, next: Luck] {
  const { seed, script, diceDrawn, findsDrawn } = luck;
  const unseen = unseenValues(level, seen);
  // Each level has its own stretch of the sequence, so a seed fixes the order of its values.
  const place = level * ZONE_DEPTHS - unseen.length;
  const value =
    script.finds[findsDrawn] ?? (unseen[deriveSeed(seed, 2 * place + 1) % unseen.length] as number);
  if (!unseen.includes(value))
    throw new FliperamaError(problem('impossible-chip', { value, level }));
  return [value, { seed, script, diceDrawn, findsDrawn: findsDrawn + 1 }];
}

function die({ seed, script }: Luck, index: number): number {
  return script.dice[index] ?? 1 + (deriveSeed(seed, 2 * index) % DIE_SIDES);
}
