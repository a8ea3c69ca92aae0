/** Finds the browsers that the tests drive. */
import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The headless shell comes first: it opens a page for less than half the work. */
const names = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

/** What to tell someone who has no browser. */
export const howToGetChrome =
  'Install Chrome or Chromium (on Debian: apt-get install chromium), or set CHROME_PATH to its program.';

/**
 * The path of Chrome or Chromium: `CHROME_PATH` if set, else one on PATH or in a usual place.
 * @returns {string | undefined}
 */
export function findChrome() {
  const { CHROME_PATH, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA];
  const candidates = CHROME_PATH
    ? [CHROME_PATH]
    : [
        ...names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
        '/opt/google/chrome/chrome',
        '/snap/bin/chromium',
        '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
        '/Applications/Chromium.app/Contents/MacOS/Chromium',
        ...windowsFolders.flatMap((folder) =>
          folder ? [join(folder, 'Google/Chrome/Application/chrome.exe')] : [],
        ),
      ];
  return candidates.find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

/** What to tell someone who has no Firefox. */
export const howToGetFirefox =
  'Install Firefox (on Debian: apt-get install firefox-esr), or set FIREFOX_PATH to its program.';

/**
 * The path of Firefox: `FIREFOX_PATH` if set, else one on PATH or in a usual place.
 * @returns {string | undefined}
 */
export function findFirefox() {
  const { FIREFOX_PATH, PATH = '', PROGRAMFILES = '' } = process.env;
  const onPath = (/** @type {string} */ name) =>
    PATH.split(delimiter).map((folder) => join(folder, name));
  const candidates = FIREFOX_PATH
    ? [FIREFOX_PATH]
    : [
        ...['firefox-esr', 'firefox'].flatMap(onPath),
        '/Applications/Firefox.app/Contents/MacOS/firefox',
        join(PROGRAMFILES, 'Mozilla Firefox/firefox.exe'),
      ];
  return candidates.find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}
