/** What the embed builder says, in English. */

/** What the page is called, and what it offers. */
export const pageWords = {
  link: 'Embed',
  title: 'Embed a game',
  summary: 'One script tag puts any of these in your own page.',
};

/** The form, the snippets and the preview. */
export const builderWords = {
  game: 'Game',
  automatic: 'default',
  language: {
    label: 'Language',
    help: 'By default a script follows your page, an iframe the reader’s browser, and a ready page this one.',
  },
  theme: {
    label: 'Theme',
    help: 'By default a script follows your page, and the others the reader’s system.',
    choices: { light: 'Light', dark: 'Dark' },
  },
  preview: 'Preview',
  previewNote: 'Nothing that you do here is kept.',
  module: 'With a module',
  moduleNote:
    'The lightest: it fetches one language from this site, and the rest when it is wanted.',
  script: 'With a script',
  scriptNote: 'Save the script beside your page. It needs no other file, and works offline.',
  iframe: 'With an iframe',
  iframeNote:
    'The game is served from this site. The script fits its height; where scripts are not allowed, leave it out.',
  copy: 'Copy',
  copied: 'Copied',
  selected: 'Selected: press Ctrl+C',
  download: 'Download',
  downloadPage: 'Download a ready page',
  downloadFailed: 'The script could not be fetched. Try again.',
};
