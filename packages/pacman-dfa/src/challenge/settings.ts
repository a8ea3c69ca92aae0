/** A game's settings by name, which is how a short code carries them and how scores are compared. */
import { champions } from '../champions/champions.ts';
import { setUp, fullSetup, type Setup } from '../game/setup.ts';
import { difficulties, tuningFor, type Difficulty } from '../game/tuning.ts';
import { asGhost, type Automaton } from '../ghosts/automaton.ts';
import { brainOf, isSameButForNames } from '../ghosts/brain.ts';
import { builtInAutomaton, ghostNames } from '../ghosts/built-in.ts';
import { builtInMaze, mazeNames } from '../maze/built-in.ts';
import type { Maze } from '../maze/maze.ts';
import { builtInTour, tourNames } from '../maze/tour.ts';
import { reviveAutomaton } from '../replay/parse.ts';
import type { StoredAutomaton } from '../replay/schema.ts';
import { storeAutomaton } from '../replay/write.ts';

/** A game in the built-in mazes, at the usual speeds. */
export interface NamedSettings {
  /** More than one make a tour. */
  readonly mazes: readonly string[];
  /** Any but the usual four and the four champions is given whole. */
  readonly ghosts: readonly (string | StoredAutomaton)[];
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
  const ghosts = [...ghostNames.map(builtInAutomaton), ...championGhosts()];
  return new Map(ghosts.map((ghost) => [ghost.name, ghost]));
}

/** Records compare scores against these, so they never change. */
const TEAM = ['champion-catch-4', 'champion-both-4', 'champion-both-5', 'champion-both-6'];

/** The hardest ghosts to face: four champions that hunt well together in a whole game. */
export function championGhosts(): Automaton[] {
  return champions.filter(({ name }) => TEAM.includes(name)).map(({ ghost }) => ghost);
}

/** The game that the names stand for. */
export function setUpNamed(settings: NamedSettings, seed: number): Setup {
  const { difficulty, refill } = settings;
  const tour = settings.mazes.map((name) => namedMazes().get(name) as Maze);
  const ghosts = settings.ghosts.map((ghost) =>
    typeof ghost === 'string' ? (namedGhosts().get(ghost) as Automaton) : reviveAutomaton(ghost),
  );
  return setUp({ tour, ghosts, difficulty, refill, seed });
}

/** The names of a game's settings, unless a maze or a speed is somebody's own. */
export function nameSettings(setup: Setup): NamedSettings | undefined {
  const { maze, tour = [], pacman, ghosts: automata, tuning, lone, refill } = fullSetup(setup);
  // What a thing is called proves nothing: a harmless ghost may well be named `red`.
  const mazes = [maze, ...tour].flatMap((it) => nameOf(it, namedMazes(), isSameMaze) ?? []);
  const ghosts = automata.map(
    (it) => nameOf(it, namedGhosts(), isSameMover) ?? storeAutomaton(asGhost(it)),
  );
  const speeds = JSON.stringify(tuning);
  const difficulty = difficulties.find((each) => JSON.stringify(tuningFor(each)) === speeds);
  const usual = !lone && isSameMover(pacman, builtInAutomaton('pacman'));
  return mazes.length > tour.length && difficulty && usual
    ? { mazes, ghosts, difficulty, refill }
    : undefined;
}

/** What decides whether two scores compare. */
export interface Mode {
  readonly course: 'full' | 'compact' | 'tour';
  readonly difficulty: Difficulty;
  /** Whether the ghosts are the champions, and not the usual four. */
  readonly champions: boolean;
}

/** Every mode, in the order in which records are listed. */
export const modes: readonly Mode[] = (['full', 'compact', 'tour'] as const).flatMap((course) =>
  difficulties.flatMap((difficulty) =>
    [false, true].map((champions) => ({ course, difficulty, champions })),
  ),
);

/** How a record names a mode, such as `tour:hard` or `full:easy:champions`. */
export function modeName({ course, difficulty, champions }: Mode): string {
  return `${course}:${difficulty}${champions ? ':champions' : ''}`;
}

/** A game's mode. One with refills, or with other mazes, ghosts or speeds, has none and sets no record. */
export function modeOf(setup: Setup): Mode | undefined {
  const settings = nameSettings(setup);
  if (!settings || settings.refill) return undefined;
  const areGhosts = (team: readonly Automaton[]): boolean =>
    team.length === setup.ghosts.length &&
    team.every((it, at) => isSameMover(it, setup.ghosts[at] as Automaton));
  return modes.find(
    ({ course, difficulty, champions }) =>
      difficulty === settings.difficulty &&
      settings.mazes.join() === (course === 'tour' ? tourNames().join() : course) &&
      areGhosts(champions ? championGhosts() : ghostNames.map(builtInAutomaton)),
  );
}

function nameOf<Item>(
  item: Item,
  known: ReadonlyMap<string, Item>,
  isSame: (one: Item, other: Item) => boolean,
): string | undefined {
  return [...known].find(([, each]) => isSame(each, item))?.[0];
}

function isSameMaze(one: Maze, other: Maze): boolean {
  return one.rows.join() === other.rows.join();
}

function isSameMover(one: Automaton, other: Automaton): boolean {
  return one.name === other.name && isSameButForNames(brainOf(one), brainOf(other));
}
