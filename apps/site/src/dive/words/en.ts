/** What the site says of the dive, in English. */

/** What the page is called, and what it offers. */
export const pageWords = {
  link: 'Dive',
  title: 'The dive',
  summary: 'Push your luck on one shared air tank, with a coach that knows the best move.',
};

/** The ways to the daily and to online play, and back. */
export const modeWords = {
  daily: 'Today’s dive',
  online: 'Play online',
  here: 'Play on this screen',
};
