/** The games that the command offers, in the menu's order. */
import { automaton } from './automaton/commands.ts';
import { dive } from './dive/commands.ts';
import { elves } from './elves/commands.ts';
import { pacman } from './pacman/commands.ts';
import type { Game } from './shell/command.ts';

/** Each game's commands and menu entries. */
export const games: readonly Game[] = [dive, pacman, automaton, elves];
