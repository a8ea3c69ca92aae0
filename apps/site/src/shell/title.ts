/** The title in a browser's tab. The build writes it in English, and the page in the visitor's language. */

const SITE = 'Fliperama';

/** A page's title, followed by the site's name. */
export function documentTitle(title: string): string {
  return title === SITE ? SITE : `${title} · ${SITE}`;
}
