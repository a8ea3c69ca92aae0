/** Small games for tests, and ways to drive them. */
import { draftOfFile } from '@fliperama/automata';
import { makeAutomaton } from '../ghosts/automaton.ts';
import { signals } from '../ghosts/vocabulary.ts';
import type { GameEvent } from '../game/events.ts';
import { playFrame } from '../game/frame.ts';
import { Game } from '../game/game.ts';
import { setUp, type FullSetup, type GameOptions } from '../game/setup.ts';
import { directions, type Direction } from '../maze/direction.ts';
import { parseMaze } from '../maze/parse.ts';

/** A maze from its rows. */
export const mazeOf = (...rows: string[]) => parseMaze(rows.join('\n'));

/** A one-state ghost that hears every symbol. */
export function ghostWith(...moves: string[]) {
  const on = Object.fromEntries(signals.map((symbol) => [symbol, 'only']));
  return makeAutomaton(draftOfFile({ start: 'only', states: { only: { moves, on } } }), 'ghost');
}

/** A game just after its opening pause. */
export function started(options: GameOptions, changes: Partial<FullSetup> = {}) {
  const game = new Game({ ...setUp(options), ...changes });
  until(game, () => game.stage === 'playing');
  return game;
}

/** Plays some frames, and returns their events. */
export function play(game: Game, frames: number) {
  const last = game.frame + frames;
  return until(game, () => game.frame === last);
}

/** Plays until the condition holds, and returns the events on the way. */
export function until(game: Game, done: () => boolean) {
  const events: GameEvent[] = [];
  for (let frames = 0; !done(); frames++) {
    if (frames === 30_000) throw new Error('The condition never held.');
    playFrame(game);
    events.push(...game.events);
  }
  return events;
}

/** Plays up to the next event of a type, and returns it. */
export function nextEvent(game: Game, type: GameEvent['type']) {
  const find = () => game.events.find((event) => event.type === type);
  playFrame(game);
  until(game, () => find() !== undefined);
  return find();
}

/** Presses a key for the next frame. */
export function press(game: Game, key: Direction) {
  game.key = directions.indexOf(key);
}
