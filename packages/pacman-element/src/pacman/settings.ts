/** Which of the element's properties are a game's settings. */

/** The properties whose change ends a game. */
export const SETTINGS = [
  'ghosts',
  'ghostSrc',
  'difficulty',
  'seed',
  'maze',
  'mazeSrc',
  'refill',
  'tour',
  'daily',
  'challenge',
  'workerSrc',
  'replay',
];
