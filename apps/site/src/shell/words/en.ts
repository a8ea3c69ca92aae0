/** What the site says around every page, in English. */
import { quote } from '@fliperama/common';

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

/** What an iframe refuses of the page around it. */
export const frameProblems = {
  'bad-origin': (text: string) =>
    `The origin must be that of the page around the iframe, such as https://example.org, not ${quote(text)}.`,
  'unknown-member': ({ verb, name, known }: { verb: string; name: string; known: string }) =>
    `fliperama-${verb} does not take the name ${quote(name)}. It takes: ${known}.`,
  'bad-args': 'args must be a list.',
};
