/** What the site says of the workbench, in English. */

/** What the page is called, and what it offers. */
export const pageWords = {
  link: 'Automata',
  title: 'The workbench',
  summary: 'Draw an automaton or type an expression, test words, and follow each construction.',
};
