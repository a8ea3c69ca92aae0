/** How the site lists the workbench. */
import type { Page } from '../shell/pages.ts';
import { pageWords } from './words/index.ts';

/** The page, for the navigation and the home page. */
export const page: Page = { words: pageWords, order: 50, colour: '#ffb86b', wide: true };
