/** Finds the games: each folder here that has a `commands.ts` is one. The build expands the pattern. */
import type { Game } from './shell/command.ts';

const modules = import.meta.glob<Record<string, unknown>>(['./*/commands.ts', '!./testing/*'], {
  eager: true,
});

const isGame = (value: unknown): value is Game => 'addCommands' in Object(value);
const placeOf = (game: Game): number => game.order ?? Number.MAX_SAFE_INTEGER;

/** Each game's commands and menu entries, in the menu's order. */
export const games: readonly Game[] = Object.values(modules)
  .flatMap((module) => Object.values(module).filter(isGame))
  .sort((one, other) => placeOf(one) - placeOf(other));
