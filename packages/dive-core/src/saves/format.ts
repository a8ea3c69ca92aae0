/** What writing and reading a save agree on. Format 1 has to open for ever. */
import { MEGABYTE } from '@fliperama/common';
import type { DiveAction } from '../game/actions.ts';
import type { DiveEvent } from '../game/events.ts';

/** The `format` of every save. */
export const FORMAT = 'fliperama-dive';
/** The newest `version` that can be read, and the one that is written. */
export const VERSION = 1;
/** The largest save that is read. */
export const MAX_SAVE_BYTES = 20 * MEGABYTE;
/** The most actions in a save. A real game has a few hundred. */
export const MAX_ACTIONS = 100_000;

/** An action as a save spells it: `search`, or `drop 2` with a place in the cargo from 1. */
export function spell(action: DiveAction): string {
  return action.type === 'drop' || action.type === 'swap'
    ? `${action.type} ${action.index + 1}`
    : action.type;
}

/** Every die and every value that these events drew, in order. */
export function drawsOf(events: readonly DiveEvent[]): { dice: number[]; finds: number[] } {
  const dice: number[] = [];
  const finds: number[] = [];
  for (const event of events) {
    if (event.type === 'swam') dice.push(...event.dice);
    if (event.type === 'found') finds.push(event.value);
    if (event.type === 'revealed') finds.push(...event.values);
  }
  return { dice, finds };
}
