import { builtInAutomaton, ghostNames } from '../ghosts/built-in.ts';
import { builtInMaze, mazeNames } from '../maze/built-in.ts';
import { Game } from './game.ts';
import { openingOf } from './opening.ts';
import { setUp } from './setup.ts';
import { snapshotOf } from './snapshot.ts';
import { difficulties } from './tuning.ts';

test.each(mazeNames)('the opening of the %s maze is a real game’s first snapshot', (name) => {
  const maze = builtInMaze(name);
  for (const difficulty of difficulties) {
    for (const names of [[], ['blue'], [...ghostNames, ...ghostNames]]) {
      const game = new Game(setUp({ maze, difficulty, ghosts: names.map(builtInAutomaton) }));
      expect(openingOf(maze, names, difficulty)).toEqual(snapshotOf(game));
    }
  }
});
