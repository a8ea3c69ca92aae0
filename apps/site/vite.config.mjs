/** Builds every page in `src`. Addresses are relative, so the site works under any path. */
import { defaultClientConditions, defineConfig } from 'vite';
import { handoutScript } from '../../tools/handout/plugin.mjs';
import { embedFolder } from './embed-folder.mjs';
import { htmlPages } from './html-pages.mjs';

export default defineConfig({
  base: './',
  appType: 'mpa',
  logLevel: 'warn',
  resolve: { conditions: ['@fliperama/source', ...defaultClientConditions] },
  plugins: [htmlPages(), embedFolder(), handoutScript()],
  worker: { format: 'iife' },
  // A page on another origin can import a module only if it comes with this header.
  preview: { cors: true },
  build: {
    target: 'es2022',
    // In kB. The handout's script is one text, which is fetched only to make a handout.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { checks: { pluginTimings: false } },
    // Older targets get a rewrite of light-dark() that the elements' shadow styles would not share.
    cssTarget: 'chrome123',
  },
});
