/** Turns an element's attributes, properties and child scripts into a game's options. */
import { FliperamaError, MAX_SEED, checkWholeNumber, defineProblems } from '@fliperama/common';
import { childSources, fetchSource, parseNamed, type Parts } from '@fliperama/element-kit';
import {
  builtInAutomaton,
  ghostNames,
  parseMaze,
  type Automaton,
  type GameOptions,
  type Maze,
} from '@fliperama/pacman-dfa';
import { MAX_GHOSTS, setUp, type GameChoice } from '@fliperama/pacman-dfa/internal';
import type { Replay } from '@fliperama/pacman-dfa/replay';
import { settingProblems } from '../words/index.ts';
import { arcadePart } from './arcade-part.ts';
import { fetchGhosts, isGhostFile, readGhost } from './ghosts.ts';
import { toMaze } from './maze-setting.ts';
import { readersPart } from './parts.ts';
import type { Choices, GhostChoice } from './settings.ts';

const problem = defineProblems(settingProblems);

/** Reads and checks the settings. A replay brings its own, and the others wait until it is gone. */
export async function readGameChoice(host: Choices, parts: Parts): Promise<GameChoice> {
  const { replay: given, difficulty, refill } = host;
  if (given) {
    const { parseReplay } = await parts.load(readersPart);
    // An object that is no checked replay is taken for a file's JSON, and checked as one.
    const read = (text: string): Replay => parseNamed('replay', text, parseReplay);
    const replay =
      typeof given === 'string' ? read(given) : given.setup ? given : read(JSON.stringify(given));
    return { setup: replay.setup, seed: replay.setup.seed, replay };
  }
  const asked = host.seed ?? '';
  const seed = asked === '' ? undefined : checkWholeNumber('seed', asked, 0, MAX_SEED);
  const chosen = await readMazeAndGhosts(host, parts);
  // An endless game has no second level, and an embed's builder offers both switches.
  const tour = host.tour && !refill ? (await parts.load(arcadePart)).builtInTour() : undefined;
  return {
    setup: setUp({ ...chosen, difficulty: difficulty || 'normal', refill, tour, seed }),
    seed,
  };
}

/** The maze and the ghosts. A child script that starts with `{` or `<` is a ghost, and any other a maze. */
async function readMazeAndGhosts(host: Choices, parts: Parts): Promise<GameOptions> {
  const own = await fetchGhosts(host.ghostSrc ?? '', parts);
  let childMaze: Maze | undefined;
  for (const { name, text } of await childSources(host)) {
    const file = name ?? '<script>';
    if (isGhostFile(text)) {
      const ghost = await readGhost(file, text, parts);
      own.push({ ...ghost, name: name ?? ghost.name });
    } else childMaze = parseNamed(file, text, parseMaze);
  }
  const ghosts = await chooseGhosts(host.ghosts ?? '', own, parts);
  if (host.maze) return { ...ghosts, maze: toMaze(host.maze) };
  return { ...ghosts, maze: host.mazeSrc ? await fetchSource(host.mazeSrc, parseMaze) : childMaze };
}

async function chooseGhosts(
  choice: GhostChoice,
  own: readonly Automaton[],
  parts: Parts,
): Promise<GameOptions> {
  const defaults = own.length > 0 ? own : undefined;
  if (choice === '') return { ghosts: defaults };
  if (choice === 'champions') return { ghosts: (await parts.load(arcadePart)).championGhosts() };
  if (typeof choice !== 'object' && !Number.isNaN(Number(choice))) {
    return { ghosts: defaults, ghostCount: checkWholeNumber('ghosts', choice, 0, MAX_GHOSTS) };
  }
  const split = (text: string): string[] =>
    isGhostFile(text) ? [text] : (text.match(/[^\s,]+/g) ?? []);
  const list = Array.isArray(choice) ? choice : split(String(choice));
  const asksChampion = list.some(
    (item) => typeof item === 'string' && item.startsWith('champion-'),
  );
  const champions = asksChampion ? (await parts.load(arcadePart)).champions : [];
  const known = [...own, ...ghostNames.map(builtInAutomaton), ...champions.map((it) => it.ghost)];
  const toGhost = async (item: string | object): Promise<Automaton> => {
    if (typeof item !== 'string') {
      if ('table' in Object(item)) return item as Automaton;
      return readGhost('ghosts', JSON.stringify(item), parts);
    }
    if (isGhostFile(item)) return readGhost('ghosts', item, parts);
    const ghost = known.find(({ name }) => name === item);
    if (ghost) return ghost;
    const names = known.map(({ name }) => name).join(', ');
    throw new FliperamaError(problem('unknown-ghost', { name: item, known: names }));
  };
  return { ghosts: await Promise.all(list.map(toGhost)) };
}
