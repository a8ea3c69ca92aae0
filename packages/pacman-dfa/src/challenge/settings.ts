/** A game's settings by name, which is how a short code carries them and how scores are compared. */
import { setUp, fullSetup, type Setup } from '../game/setup.ts';
import { difficulties, tuningFor, type Difficulty } from '../game/tuning.ts';
import type { Automaton } from '../ghosts/automaton.ts';
import { brainOf, isSameButForNames } from '../ghosts/brain.ts';
import { builtInAutomaton, ghostNames } from '../ghosts/built-in.ts';
import { builtInMaze, mazeNames } from '../maze/built-in.ts';
import type { Maze } from '../maze/maze.ts';
import { builtInTour, tourNames } from '../maze/tour.ts';

/** A game made only of what comes with Pac-Man. */
export interface NamedSettings {
  /** More than one make a tour. */
  readonly mazes: readonly string[];
  readonly ghosts: readonly string[];
  readonly difficulty: Difficulty;
  readonly refill: boolean;
}

/** The mazes that a code may name. */
export function namedMazes(): ReadonlyMap<string, Maze> {
  return new Map([
    ...mazeNames.map((name) => [name, builtInMaze(name)] as const),
    ...builtInTour().map((maze, at) => [tourNames()[at] as string, maze] as const),
  ]);
}

/** The ghosts that a code may name. */
export function namedGhosts(): ReadonlyMap<string, Automaton> {
  return new Map(ghostNames.map((name) => [name, builtInAutomaton(name)]));
}

/** The game that the names stand for. */
export function setUpNamed(settings: NamedSettings, seed: number): Setup {
  const { difficulty, refill } = settings;
  const tour = settings.mazes.map((name) => namedMazes().get(name) as Maze);
  const ghosts = settings.ghosts.map((name) => namedGhosts().get(name) as Automaton);
  return setUp({ tour, ghosts, difficulty, refill, seed });
}

/** The names of a game's settings, unless a maze, a ghost or a speed is somebody's own. */
export function nameSettings(setup: Setup): NamedSettings | undefined {
  const { maze, tour = [], pacman, ghosts: automata, tuning, lone, refill } = fullSetup(setup);
  // What a thing is called proves nothing: a harmless ghost may well be named `red`.
  const mazes = namesOf([maze, ...tour], namedMazes(), isSameMaze);
  const ghosts = namesOf(automata, namedGhosts(), isSameMover);
  const speeds = JSON.stringify(tuning);
  const difficulty = difficulties.find((each) => JSON.stringify(tuningFor(each)) === speeds);
  const usual = !lone && isSameMover(pacman, builtInAutomaton('pacman'));
  return mazes && ghosts && difficulty && usual ? { mazes, ghosts, difficulty, refill } : undefined;
}

/** What decides whether two scores compare. */
export interface Mode {
  readonly course: 'full' | 'compact' | 'tour';
  readonly difficulty: Difficulty;
}

/** Every mode, in the order in which records are listed. */
export const modes: readonly Mode[] = (['full', 'compact', 'tour'] as const).flatMap((course) =>
  difficulties.map((difficulty) => ({ course, difficulty })),
);

/** How a record names a mode, such as `tour:hard`. */
export function modeName({ course, difficulty }: Mode): string {
  return `${course}:${difficulty}`;
}

/** A game's mode. One with refills, or with other mazes, ghosts or speeds, has none and sets no record. */
export function modeOf(setup: Setup): Mode | undefined {
  const settings = nameSettings(setup);
  if (!settings || settings.refill) return undefined;
  return modes.find(
    ({ course, difficulty }) =>
      difficulty === settings.difficulty &&
      settings.mazes.join() === (course === 'tour' ? tourNames().join() : course) &&
      settings.ghosts.join() === ghostNames.join(),
  );
}

function namesOf<Item>(
  items: readonly Item[],
  known: ReadonlyMap<string, Item>,
  isSame: (one: Item, other: Item) => boolean,
): string[] | undefined {
  const names = items.flatMap((item) => [...known].find(([, it]) => isSame(it, item))?.[0] ?? []);
  return names.length === items.length ? names : undefined;
}

function isSameMaze(one: Maze, other: Maze): boolean {
  return one.rows.join() === other.rows.join();
}

function isSameMover(one: Automaton, other: Automaton): boolean {
  return one.name === other.name && isSameButForNames(brainOf(one), brainOf(other));
}
