/** Builds every page in `src`. Addresses are relative, so the site works under any path. */
import { defaultClientConditions, defineConfig } from 'vite';
import { embedFolder } from './embed-folder.mjs';
import { htmlPages } from './html-pages.mjs';

export default defineConfig({
  base: './',
  appType: 'mpa',
  logLevel: 'warn',
  resolve: { conditions: ['@fliperama/source', ...defaultClientConditions] },
  plugins: [htmlPages(), embedFolder()],
  worker: { format: 'iife' },
  // A page on another origin can import a module only if it comes with this header.
  preview: { cors: true },
  build: {
    target: 'es2022',
    // Older targets get a rewrite of light-dark() that the elements' shadow styles would not share.
    cssTarget: 'chrome123',
  },
});
