/** The `dive` commands. */
import type { Game } from '../shell/command.ts';

/** What this game adds to the command. */
export const dive: Game = { menu: [], addCommands: () => undefined };
