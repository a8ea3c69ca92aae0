/** What the home page says, in English. */

/** What the page is called, and what it offers. */
export const pageWords = {
  title: 'Fliperama',
  summary: 'Classic games to play, learn from and put in your own page.',
};

/** The marquee, the cabinets and the invitation to embed. */
export const homeWords = {
  tagline: 'Classic games that show how they work',
  pitch: 'Play them here or in a terminal, take them apart in class, or put them in your own page.',
  play: 'Play',
  invitation: 'Build your embed',
  embedding: 'One script tag puts any of these in your own page.',
};
