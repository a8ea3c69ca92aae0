/** What the dive sounds like. */
import type { DiveEvent } from '@fliperama/dive-core';
import type { Note } from '@fliperama/element-kit';

const rising = (...pitches: number[]): Note[] => pitches.map((pitch) => [pitch, pitch, 0.11]);

/** The notes for what has just happened, in order. */
export function notesFor(events: readonly DiveEvent[]): Note[] {
  return events.flatMap((event): Note[] => {
    switch (event.type) {
      case 'swam':
        return [event.to > event.from ? [420, 220, 0.2] : [220, 420, 0.2]];
      case 'found':
        return rising(660, 780 + event.value * 30);
      case 'took':
        return rising(660, 780 + Math.max(...event.levels) * 110);
      case 'boarded':
        return rising(523, 659, 784, 1047);
      case 'dive-ended':
      case 'ended':
        return event.reason === 'out-of-air' ? [[300, 70, 0.7]] : [];
      default:
        return [];
    }
  });
}
