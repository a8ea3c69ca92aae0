/** How the site lists the ghost lab. */
import type { Page } from '../shell/pages.ts';
import { pageWords } from './words/index.ts';

/** The page, for the navigation and the home page. */
export const page: Page = { words: pageWords, order: 30, colour: '#d3b0ff', wide: true };
