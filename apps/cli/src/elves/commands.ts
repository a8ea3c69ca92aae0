/** The `elves` commands. */
import type { Game } from '../shell/command.ts';

/** What this game adds to the command. */
export const elves: Game = { menu: [], addCommands: () => undefined };
