/** The classic script has the rules from the start, so it needs no title card to stand in for them. */

/** Never a title. */
export const readTitle = (): undefined => undefined;
