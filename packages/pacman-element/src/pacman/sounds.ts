/** What the game's events sound like. */
import type { Note, Sound } from '@fliperama/element-kit';
import type { GameEvent } from '@fliperama/pacman-dfa';

const tune = (seconds: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch) => [pitch, pitch, seconds]);

/** The notes for each kind of event that has any. */
const sounds: Partial<Record<GameEvent['type'], readonly Note[]>> = {
  dot: [[420, 260, 0.06]],
  energizer: [
    [180, 620, 0.14],
    [240, 820, 0.18],
  ],
  'ghost-eaten': [[300, 1500, 0.3]],
  'fruit-eaten': tune(0.07, 784, 988, 1319),
  'extra-life': tune(0.09, 1047, 1319, 1047, 1568),
  death: [
    [700, 450, 0.25],
    [560, 300, 0.25],
    [400, 70, 0.5],
  ],
  'level-cleared': tune(0.11, 523, 659, 784, 659, 880, 1047),
};

/** Plays the sounds of a frame. */
export function playSounds(sound: Sound, events: readonly GameEvent[]): void {
  for (const { type } of events) {
    const notes = sounds[type];
    if (notes) sound.play(notes);
  }
}
