/** The best known ghosts, each as `pacman search` wrote it. */
import { draftOfFile, type AutomatonFile } from '@fliperama/automata';
import { makeAutomaton, type Automaton } from '../ghosts/automaton.ts';
import catch1 from './ghosts/champion-catch-1.json' with { type: 'json' };
import catch2 from './ghosts/champion-catch-2.json' with { type: 'json' };
import catch3 from './ghosts/champion-catch-3.json' with { type: 'json' };
import catch4 from './ghosts/champion-catch-4.json' with { type: 'json' };
import spots1 from './ghosts/champion-spots-1.json' with { type: 'json' };
import spots2 from './ghosts/champion-spots-2.json' with { type: 'json' };
import spots4 from './ghosts/champion-spots-4.json' with { type: 'json' };
import { standings, type Standing } from './par.ts';

/** The best known ghost for a goal and a number of states. */
export interface Champion extends Standing {
  readonly ghost: Automaton;
  /** The command that finds it again. */
  readonly command: string;
}

/** Each ghost, with the flags of its search beside the states and the goal. */
const finds: readonly (readonly [file: AutomatonFile, flags: string])[] = [
  [spots1, '--seed 1 --tries 2000'],
  [catch1, '--seed 1 --tries 640'],
  [spots2, '--seed 1'],
  [catch2, '--seed 1'],
  [catch3, '--seed 1'],
  [spots4, '--seed 2'],
  [catch4, '--seed 1'],
];

/** Every champion, from the fewest states. */
export const champions: readonly Champion[] = standings.map((standing) => {
  const { name, states, goal } = standing;
  const [file, flags] = finds.find(([each]) => each.name === name) as (typeof finds)[number];
  return {
    ...standing,
    ghost: makeAutomaton(draftOfFile(file), 'ghost'),
    command: `fliperama pacman search --states ${states} --goal ${goal} ${flags} --out ${name}.json`,
  };
});
