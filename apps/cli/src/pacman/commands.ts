/** The `pacman` commands. */
import type { Game } from '../shell/command.ts';

/** What this game adds to the command. */
export const pacman: Game = { menu: [], addCommands: () => undefined };
