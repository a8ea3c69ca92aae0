/**
 * Where dice and finds come from. Each is a function of the seed and of how many came before it,
 * so going back and choosing differently meets the same dice again.
 */
import { FliperamaError, deriveSeed } from '@fliperama/common';
import { problem } from './problems.ts';
import { DIE_SIDES, ZONE_DEPTHS, ZONE_VALUES, valuesIn, zoneAt } from './sea.ts';
import type { Luck } from './state.ts';
import { unseenValues } from './treasure.ts';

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
