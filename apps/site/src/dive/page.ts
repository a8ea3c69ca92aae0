/** How the site lists the dive. */
import type { Page } from '../shell/pages.ts';
import { pageWords } from './words/index.ts';

/** The page, for the navigation and the home page. */
export const page: Page = { words: pageWords, order: 10, colour: '#4cd4f5' };
