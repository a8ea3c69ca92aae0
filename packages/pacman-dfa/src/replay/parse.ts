/** Reads a replay file. Its maze and automata pass the same checks as anybody's. */
import { MISSING, checkSize } from '@fliperama/automata';
import { makeAutomaton, type Automaton } from '../ghosts/automaton.ts';
import { textUnlessJflap } from '../source-text.ts';
import { FliperamaError, problemsOf, type Source } from '@fliperama/common';
import { checkJson, parseJson, type JsonDocument, type JsonPath } from '@fliperama/common/json';
import { USUAL_LAPSES, type FullSetup } from '../game/setup.ts';
import { directions } from '../maze/direction.ts';
import type { Maze } from '../maze/maze.ts';
import { parseMaze } from '../maze/parse.ts';
import { problem, type Replay } from './replay.ts';
import { HEADER, MAX_REPLAY_BYTES } from './limits.ts';
import { replaySchema, type StoredAutomaton } from './schema.ts';

/** Reads a replay, or refuses it with the place of its first fault. Nothing is played yet. */
export function parseReplay(source: Source): Replay {
  const document = parseJson(textUnlessJflap(source, MAX_REPLAY_BYTES), MAX_REPLAY_BYTES);
  checkHeader(document);
  const file = checkJson(document, replaySchema());
  const { seed, refill, lone, tuning, frames, score, digest } = file;

  const automata = file.automata.map((stored, at) =>
    within(document, ['automata', at], () => reviveAutomaton(stored)),
  );
  const automatonAt = (index: number, ...path: JsonPath): Automaton =>
    automata[index] ?? damaged(document, path);
  const pacman = automatonAt(file.pacman, 'pacman');
  const isKey = (symbol: string): boolean => directions.some((key) => key === symbol);
  if (!pacman.alphabet.every(isKey)) damaged(document, ['pacman']);
  const ghosts = file.ghosts.map((index, at) => automatonAt(index, 'ghosts', at));
  const mazeAt = (rows: readonly string[], ...path: JsonPath): Maze =>
    within(document, path, () => parseMaze(rows.join('\n')));
  const maze = mazeAt(file.maze, 'maze');
  const tour = file.tour?.map((rows, at) => mazeAt(rows, 'tour', at));

  const keys = file.keys.map(([frame, key], at) => {
    const previous = file.keys[at - 1]?.[0] ?? -1;
    if (frame <= previous || frame >= frames) damaged(document, ['keys', at]);
    return { frame, key };
  });
  const recorded = { maze, ...(tour && { tour }), pacman, ghosts, tuning, refill, seed, lone };
  const setup: FullSetup = { ...recorded, autopilot: false, lapses: USUAL_LAPSES };
  return { setup, keys, frames, score, digest };
}

/** The versions come first, since a newer file may be laid out in any way. */
function checkHeader(document: JsonDocument): void {
  const header = Object(document.value) as Record<string, unknown>;
  if (header['type'] !== HEADER.type) throw new FliperamaError(problem('not-a-replay'));
  for (const key of ['format', 'rules'] as const) {
    const found = header[key];
    const known = HEADER[key];
    if (typeof found === 'number' && found > known) {
      const place = document.placeOf([key]);
      throw new FliperamaError(problem('newer-replay', { key, found, known }, place));
    }
    if (found !== known && found !== 1) damaged(document, [key]);
  }
}

function damaged(document: JsonDocument, path: JsonPath, causes: unknown = undefined): never {
  const place = document.placeOf(path);
  const details = causes === undefined ? [] : problemsOf(causes);
  throw new FliperamaError([
    problem('damaged-replay', path.join('.'), place),
    ...details.map((detail) => ({ ...detail, ...place })),
  ]);
}

/** Reads one part, and puts its problems at its place in the file. */
function within<Part>(document: JsonDocument, path: JsonPath, read: () => Part): Part {
  try {
    return read();
  } catch (error) {
    return damaged(document, path, error);
  }
}

/** Checks an automaton that was stored, as if it were anybody's file. */
export function reviveAutomaton({ name, start, alphabet, states }: StoredAutomaton): Automaton {
  checkSize(states.length, 0);
  const nameOf = (state: number): string => states[state]?.name ?? `#${state}`;
  const transitions = states.flatMap(({ name: from, next }) =>
    next.flatMap((to, column) =>
      to === MISSING ? [] : [{ from, symbol: alphabet[column] ?? '', to: nameOf(to) }],
    ),
  );
  return makeAutomaton({ name, starts: [nameOf(start)], states, transitions }, 'ghost');
}
