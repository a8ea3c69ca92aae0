/** Random mazes and ghosts for property tests. */
import fc from 'fast-check';
import { makeAutomaton } from '../ghosts/automaton.ts';
import { builtInAutomaton, ghostNames } from '../ghosts/built-in.ts';
import { moves, signals } from '../ghosts/vocabulary.ts';
import { builtInMaze } from '../maze/built-in.ts';
import { mazeOf } from './games.ts';

const randomGhost = fc.integer({ min: 1, max: 5 }).chain((size) => {
  const state = fc.nat(size - 1).map(String);
  const lists = fc.array(fc.shuffledSubarray([...moves]), { minLength: size, maxLength: size });
  const transitions = fc.uniqueArray(
    fc.record({ from: state, symbol: fc.constantFrom(...signals), to: state }),
    { selector: ({ from, symbol }) => from + symbol, minLength: 8 * size, maxLength: 14 * size },
  );
  return fc.record({ lists, transitions }).map(({ lists, transitions }) => {
    const states = lists.map((list, at) => ({ name: String(at), moves: list }));
    return makeAutomaton({ name: '', starts: ['0'], states, transitions }, 'ghost');
  });
});

/** A built-in ghost, or a random one of up to five states. */
export const anyGhost = fc.oneof(fc.constantFrom(...ghostNames).map(builtInAutomaton), randomGhost);

/** A built-in maze, or one with halls, dead ends, tunnels, a door beside Pac-Man or few dots. */
export const anyMaze = fc.constantFrom(
  builtInMaze('full'),
  builtInMaze('compact'),
  mazeOf('%%%=%%%%', '%o. ..G%', '= P.%%.=', '%..o-G%%', '%%%=%%%%'),
  mazeOf('%%%%%%%', '%G-P..%', '%%%.%.%', '%.....%', '%%%%%%%'),
  mazeOf(
    '%%%%=%%%%%%%%%%%%%%%%%%%%%%%',
    '%a.. ....%            % % .%',
    '%.%%.%%%     %%  .    %    %',
    '=  ...%G-  P          o  % =',
    '%.%%.%%%% %% %%%      %  % %',
    '%... ....b %    %     %.  G%',
    '%%%%=%%%%%%%%%%%%%%%%%%%%%%%',
  ),
);
