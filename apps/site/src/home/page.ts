/** How the site lists the home page. */
import type { Page } from '../shell/pages.ts';
import { pageWords } from './words/index.ts';

/** Its words have no `link`: the logo leads to it. */
export const page: Page = { words: pageWords };
