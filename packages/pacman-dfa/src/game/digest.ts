/** A fingerprint of every frame of a game, to show that two runs were the same. */
import type { Game } from './game.ts';
import type { Mover } from './mover.ts';

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Adds the frame that has just been played to the game's hash. */
export function hashFrame(game: Game): void {
  let hash = mix(mix(game.hash, game.frame), game.score);
  hash = mix(hash, (game.dotsLeft << 8) | game.lives);
  for (let at = 0; at < game.movers.length; at++) {
    const mover = game.movers[at] as Mover;
    hash = mix(hash, (mover.tile << 16) | mover.state);
    hash = mix(hash, (mover.offset << 2) | mover.heading);
  }
  game.hash = hash;
}

/** The hash of all frames so far, as eight hexadecimal digits. */
export function digestOf(game: Game): string {
  return (game.hash >>> 0).toString(16).padStart(8, '0');
}
