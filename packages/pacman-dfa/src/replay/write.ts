/** Writes a replay as one self-contained JSON file. */
import { asGhost, type Automaton } from '../ghosts/automaton.ts';
import { FliperamaError, tooLarge } from '@fliperama/common';
import { fullSetup } from '../game/setup.ts';
import { problem, type Replay } from './replay.ts';
import { HEADER, MAX_FRAMES, MAX_REPLAY_BYTES } from './limits.ts';
import type { ReplayFile, StoredAutomaton } from './schema.ts';

// Browsers and Node both have this, but the language's own types do not.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** The text of a replay's file. Refuses a game that `parseReplay` would find too long or too large. */
export function writeReplay({ setup, keys, frames, score, digest }: Replay): string {
  if (frames > MAX_FRAMES) throw new FliperamaError(problem('replay-too-long'));
  const { seed, refill, lone, maze, tour, tuning, pacman, ghosts } = fullSetup(setup);
  const automata = [...new Set([pacman, ...ghosts])];
  const file: ReplayFile & { format: number } = {
    ...HEADER,
    format: tour ? 2 : 1,
    seed,
    frames,
    score,
    digest,
    refill,
    lone,
    maze: maze.rows,
    ...(tour && { tour: tour.map(({ rows }) => rows) }),
    tuning,
    automata: automata.map(asGhost).map(storeAutomaton),
    pacman: automata.indexOf(pacman),
    ghosts: ghosts.map((ghost) => automata.indexOf(ghost)),
    keys: keys.map(({ frame, key }) => [frame, key]),
  };
  // One key to a line: the header can be read at a glance, and the lists stay small.
  const lines = Object.entries(file).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  const text = `{\n${lines.join(',\n')}\n}\n`;
  if (new TextEncoder().encode(text).length > MAX_REPLAY_BYTES) {
    throw new FliperamaError(tooLarge(MAX_REPLAY_BYTES));
  }
  return text;
}

/** An automaton as a replay holds it. */
export function storeAutomaton({
  name,
  start,
  alphabet,
  states,
  table,
}: Automaton): StoredAutomaton {
  const width = alphabet.length;
  return {
    name,
    start,
    alphabet,
    states: states.map(({ name, moves, x, y }, at) => ({
      name,
      moves,
      next: Array.from(table.subarray(at * width, (at + 1) * width)),
      x,
      y,
    })),
  };
}
