/**
 * The best known ghosts, each as `pacman search` wrote it. Seeds and challenge codes rely on their
 * names, so a better ghost gets a new one.
 */
import { draftOfFile, type AutomatonFile } from '@fliperama/automata';
import { makeAutomaton, type Automaton } from '../ghosts/automaton.ts';
import both4 from './ghosts/champion-both-4.json' with { type: 'json' };
import both5 from './ghosts/champion-both-5.json' with { type: 'json' };
import both6 from './ghosts/champion-both-6.json' with { type: 'json' };
import catch1 from './ghosts/champion-catch-1.json' with { type: 'json' };
import catch2 from './ghosts/champion-catch-2.json' with { type: 'json' };
import catch3 from './ghosts/champion-catch-3.json' with { type: 'json' };
import catch4 from './ghosts/champion-catch-4.json' with { type: 'json' };
import catch5 from './ghosts/champion-catch-5.json' with { type: 'json' };
import spots1 from './ghosts/champion-spots-1.json' with { type: 'json' };
import spots2 from './ghosts/champion-spots-2.json' with { type: 'json' };
import spots3 from './ghosts/champion-spots-3.json' with { type: 'json' };
import spots4 from './ghosts/champion-spots-4.json' with { type: 'json' };
import { standings, type Standing } from './par.ts';

/** The best known ghost for a goal and a number of states. */
export interface Champion extends Standing {
  readonly ghost: Automaton;
  /** The command that finds it again, or two joined by `&&`. */
  readonly command: string;
}

/** Each ghost with the flags of its search, and of the one that found the ghost to start from. */
const finds: readonly (readonly [file: AutomatonFile, flags: string, first?: string])[] = [
  [spots1, '--states 1 --seed 1 --tries 2000'],
  [catch1, '--states 1 --seed 1 --tries 640'],
  [spots2, '--states 2 --seed 1'],
  [catch2, '--states 2 --seed 1'],
  [spots3, '--states 3 --seed 3 --tries 192000'],
  [catch3, '--states 3 --seed 1 --tries 6400 --from start.json', '--states 3 --seed 3'],
  [spots4, '--states 4 --seed 2'],
  [catch4, '--states 4 --seed 1'],
  [both4, '--states 4 --seed 1 --tries 12800 --from champion-spots-4'],
  [catch5, '--states 6 --seed 1 --tries 6400'],
  [both5, '--states 5 --seed 2 --tries 12800 --from champion-both-4'],
  [both6, '--states 6 --seed 2 --tries 25600 --from champion-catch-5'],
];

/** Every champion, from the fewest states. With seven or eight, no search has bettered the last. */
export const champions: readonly Champion[] = standings.map((standing) => {
  const { name, goal } = standing;
  const [file, flags, first] = finds.find(([it]) => it.name === name) as (typeof finds)[number];
  const search = (how: string, out: string): string =>
    `fliperama pacman search --goal ${goal} ${how} --out ${out}.json`;
  return {
    ...standing,
    ghost: makeAutomaton(draftOfFile(file), 'ghost'),
    command: (first ? `${search(first, 'start')} && ` : '') + search(flags, name),
  };
});
