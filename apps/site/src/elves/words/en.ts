/** What the site says of the elf army, in English. */

/** What the page is called, and what it offers. */
export const pageWords = {
  link: 'Elves',
  title: 'The elf army',
  summary: 'Green elves, night elves and a horde of dwarves. Which strategy wins the battle?',
};
