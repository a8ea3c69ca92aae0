/** What the records command says, in English. */

/** Its help, its line in the menu, and its listing. */
export const words = {
  summary: 'show the best scores, stars and streaks of games played at this terminal',
  label: 'Records',
  hint: 'best scores, stars and streaks',
  none: 'No records yet. Finish a game at a terminal, and it will be here.',
  folder: (folder: string) => `Records are kept in ${folder}`,
};
