/** What the teacher's page says around its element, in English. */

/** What the page is called, and what it offers. */
export const pageWords = {
  link: 'Teach',
  title: 'For teachers',
  summary: 'Write an assignment on automata, hand it out, and mark the class.',
};

/** The assignments to start from. */
export const exampleWords = {
  example: 'A commented example',
  exercises: 'The three exercises',
  course: 'From DFAs to a ghost',
};
