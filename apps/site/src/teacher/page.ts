/** How the site lists the teacher's page. */
import type { Page } from '../shell/pages.ts';
import { pageWords } from './words/index.ts';

/** The page, for the navigation. */
export const page: Page = { words: pageWords, order: 900 };
