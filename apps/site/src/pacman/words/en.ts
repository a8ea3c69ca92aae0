/** What the site says of Pac-Man, in English. */

/** What the page is called, and what it offers. */
export const pageWords = {
  link: 'Pac-Man',
  title: 'Pac-Man',
  summary:
    'Every ghost is a finite automaton on its own thread. Watch it think while it hunts you.',
};
