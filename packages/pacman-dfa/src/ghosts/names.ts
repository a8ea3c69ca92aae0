/** The built-in ghosts' names, apart from their automata. */

/** The ghosts of the default game, in order. */
export const ghostNames = ['red', 'lilac', 'blue', 'orange'] as const;
