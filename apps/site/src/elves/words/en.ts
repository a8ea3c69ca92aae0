/** What the site says of the elf army, in English. */

/** What the page is called, and what it offers. */
export const pageWords = {
  link: 'Elves',
  title: 'The elf army',
  summary: 'Twelve missions against a horde of dwarves, and a new one every day. Which orders win?',
};

/** The links between the page's two ways to play. */
export const modeWords = {
  sandbox: 'Sandbox',
  missions: 'Missions',
};
