/** What the site says around every page, in English. */

/** The header, the footer and the headings of a game's page. */
export const siteWords = {
  languageName: 'English',
  skip: 'Skip to the content',
  navigation: 'Games',
  toDark: 'Switch to the dark theme',
  toLight: 'Switch to the light theme',
  rules: 'How to play',
  inTerminal: 'In a terminal',
  footer:
    'Free software under the MIT licence. Inspired by Deep Sea Adventure (Oink Games) and Pac-Man (Bandai Namco), and not affiliated with their owners.',
};
