/** What a bot is, and what it is given. */
import { MAX_SEED, deriveSeed } from '@fliperama/common';
import { legalActions, type DiveAction } from '../game/actions.ts';
import type { DiveView } from '../game/state.ts';

/** Picks one of the `legal` actions. `random` is like `Math.random`, but repeats with the game. */
export type Bot = (
  view: DiveView,
  legal: readonly DiveAction[],
  random: () => number,
) => DiveAction;

const PHASES = ['direction', 'hunt', 'find', 'over'];

/**
 * The random numbers of one decision. They follow from the game's seed, the turn and the phase, so
 * they come again after an undo or a resume.
 */
export function randomFor({ turn, phase }: DiveView, gameSeed: number): () => number {
  // Dice and finds take the places from 0 up in the seed's sequence. A sum of two of the places
  // below is unrelated to them and, unlike a single one, cannot be inverted to give the seed.
  const botSeed = deriveSeed(gameSeed, -2) + deriveSeed(gameSeed, -3);
  const seed = deriveSeed(botSeed >>> 0, turn * PHASES.length + PHASES.indexOf(phase.type));
  let drawn = 0;
  return () => deriveSeed(seed, drawn++) / (MAX_SEED + 1);
}

/** Puts the choice at hand to a bot. */
export function ask(bot: Bot, view: DiveView, gameSeed: number): DiveAction {
  return bot(view, legalActions(view), randomFor(view, gameSeed));
}
