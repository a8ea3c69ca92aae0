/** What every element says, in English. */

/** A question's buttons, unless it has its own. */
export const questionWords = {
  yes: 'Replace',
  no: 'Cancel',
};

/** The switch for sound. */
export const soundWords = {
  off: 'Sound off',
  on: 'Sound on',
};

/** A file that an attribute names. */
export const sourceProblems = {
  'fetch-failed': (reason: string) => `The file could not be fetched (${reason}).`,
};

/** The browser's storage. */
export const storageProblems = {
  'storage-failed':
    'The browser’s storage is full or blocked, so this will not survive a reload. Download it to keep it.',
  'storage-changed': 'Another tab has stored newer work, so this was not stored over it.',
};

/** Where background work runs. */
export const workerWords = {
  inline: 'Workers are blocked here, so everything runs on the page’s own thread.',
};

/** The `worker-src` attribute. */
export const workerProblems = {
  'worker-src-failed':
    'No worker starts from this worker-src. It must be a file on the page’s own origin.',
};

/** A part of a light module that does not come. */
export const loadProblems = {
  'load-failed': 'Part of the game could not be fetched.',
};

/** The button beside that problem. */
export const loadWords = {
  retry: 'Try again',
};

/** Results to send, challenges to open, and best scores. */
export const recordWords = {
  message: 'Message for a friend',
  copyResult: 'Copy the result',
  copyChallenge: 'Copy the challenge',
  copied: 'Copied. Paste it to a friend.',
  selected: 'It is selected: copy it by hand.',
  download: 'Download the challenge',
  tooLong: 'This game is too long for a link, so send its file.',
  paste: 'A friend’s link or code',
  accept: 'Accept',
  openFile: 'Open a file…',
  none: 'No finished game yet.',
  watch: 'Watch',
};
