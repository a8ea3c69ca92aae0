/** The title card that the light module shows until it has fetched the rules. */
import { childSources } from '@fliperama/element-kit';
import { builtInMaze, difficulties, ghostNames, mazeNames } from '@fliperama/pacman-dfa';
import { MAX_GHOSTS, openingOf, type GameChoice } from '@fliperama/pacman-dfa/internal';
import type { Scene } from './board/board.ts';
import type { LiveSession } from './live-game.ts';
import type { Choices } from './settings.ts';

/** What the views read of a session. */
export interface SessionView extends Pick<LiveSession, 'mode' | 'best' | 'demo' | 'steered'> {
  readonly choice: Pick<GameChoice, 'replay'>;
  readonly live: { readonly scene: Scene };
}

/** The title, if the settings are built-in and plainly right. Any others need the rules to read them. */
export async function readTitle(host: Choices): Promise<SessionView | undefined> {
  const own = host.replay || host.ghostSrc || host.mazeSrc || (await childSources(host)).length > 0;
  const mazeName = mazeNames.find((name) => name === (host.maze || 'full'));
  const difficulty = difficulties.find((name) => name === (host.difficulty || 'normal'));
  const ghosts =
    typeof (host.ghosts ?? '') !== 'object' && builtInGhosts(String(host.ghosts ?? ''));
  const plainSeed = /^\d{0,9}$/.test(String(host.seed ?? ''));
  if (own || host.tour || !mazeName || !difficulty || !ghosts || !plainSeed) return undefined;
  const maze = builtInMaze(mazeName);
  const scene = { maze, now: openingOf(maze, ghosts, difficulty) };
  return { mode: 'title', best: 0, demo: false, steered: false, choice: {}, live: { scene } };
}

function builtInGhosts(choice: string): readonly string[] | undefined {
  if (choice === '') return ghostNames;
  const names = /^\d$/.test(choice)
    ? Array.from({ length: Number(choice) }, (_, at) => ghostNames[at % ghostNames.length] ?? '')
    : choice.split(/[\s,]+/);
  const known = names.every((name) => ghostNames.some((each) => each === name));
  return known && names.length <= MAX_GHOSTS ? names : undefined;
}
