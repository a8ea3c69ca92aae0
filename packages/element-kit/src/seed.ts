/** The one chance that the views add. It is not in `common`, where a game's rules could reach it. */

/** A seed for a game that was given none; short, so that it is easy to type again. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}
