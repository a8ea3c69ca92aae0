/** A game's keys as a short text: one character for each turn, and a `~` for each long wait. */
import { directions, type Direction } from '../maze/direction.ts';
import type { KeyPress } from '../replay/replay.ts';

/** The frames that a `~` waits. A turn's own character holds a shorter wait and a direction. */
const WAIT = 20;

/** Four characters, one for each direction, for each wait from 0 to 19. JSON escapes none of them. */
const LETTERS = '()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ^_`abcdefghijklmnopqrstuvwxyz';

/** Writes keys that are in order, at most one to a frame. */
export function writeTurns(keys: readonly KeyPress[]): string {
  const turns = keys.map(({ frame, key }, at) => {
    const wait = frame - (keys[at - 1]?.frame ?? -1) - 1;
    const letter = LETTERS.charAt((wait % WAIT) * 4 + directions.indexOf(key));
    return '~'.repeat(Math.floor(wait / WAIT)) + letter;
  });
  return turns.join('');
}

/** The keys, or nothing if the text is not one of turns. */
export function parseTurns(text: string): KeyPress[] | undefined {
  const keys: KeyPress[] = [];
  let frame = 0;
  for (const character of text) {
    const letter = LETTERS.indexOf(character);
    if (character === '~') frame += WAIT;
    else if (letter < 0) return undefined;
    else {
      frame += Math.floor(letter / 4);
      keys.push({ frame: frame++, key: directions[letter % 4] as Direction });
    }
  }
  return keys;
}
