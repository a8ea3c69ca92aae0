/** The words that ghosts know: the moves that they make and the symbols that they hear. */

const directions = ['up', 'left', 'down', 'right'] as const;

/** Every move: the four directions, then three that depend on the mover's heading. */
export const moves = [...directions, 'forward', 'turn-left', 'turn-right'] as const;

/** One entry in a state's order of preference. */
export type Move = (typeof moves)[number];

/** Every symbol that the arbiter sends. The rules and the workers know each by its index. */
export const signals = [
  ...directions,
  ...(['ahead-up', 'ahead-left', 'ahead-down', 'ahead-right'] as const),
  ...(['scatter', 'chase', 'scare', 'tick', 'near', 'far', 'junction'] as const),
  ...(['mark-a', 'mark-b', 'mark-c', 'mark-d', 'mark-e', 'mark-f', 'mark-g', 'mark-h'] as const),
] as const;

/** A symbol that the arbiter sends. */
export type Signal = (typeof signals)[number];
