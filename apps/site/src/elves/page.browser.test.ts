import { describePage } from '@fliperama/testing/site';
import { settings } from './embed.ts';
import { page } from './page.ts';

describePage({ name: 'elves', page, settings });
