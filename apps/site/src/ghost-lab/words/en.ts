/** What the site says of the ghost lab, in English. */

/** What the page is called, and what it offers. */
export const pageWords = {
  link: 'Ghost lab',
  title: 'The ghost lab',
  summary:
    'Draw an automaton, set it loose as a ghost, and see the tiles where it never finds you.',
};
