/** The automata that come with the game. They pass the same gate as anybody's file. */
import { draftOfFile, type AutomatonFile } from '@fliperama/automata';
import { makeAutomaton, type Automaton } from './automaton.ts';
import blue from './blue.json' with { type: 'json' };
import lilac from './lilac.json' with { type: 'json' };
import { ghostNames } from './names.ts';
import orange from './orange.json' with { type: 'json' };
import pacman from './pacman.json' with { type: 'json' };
import red from './red.json' with { type: 'json' };

export { ghostNames };

/** The name of a built-in automaton. */
export type BuiltInName = (typeof ghostNames)[number] | 'pacman';

const files: Record<BuiltInName, AutomatonFile> = { red, lilac, blue, orange, pacman };
const automata: Partial<Record<BuiltInName, Automaton>> = {};

/** A built-in ghost, or Pac-Man's own automaton. */
export function builtInAutomaton(name: BuiltInName): Automaton {
  return (automata[name] ??= makeAutomaton(draftOfFile(files[name]), 'ghost'));
}
