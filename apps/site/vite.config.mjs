/** Builds every HTML file of this folder. Addresses are relative, so the site works under any path. */
import { readdirSync } from 'node:fs';
import { defaultClientConditions, defineConfig } from 'vite';
import { embedFolder } from './embed-folder.mjs';

export default defineConfig({
  base: './',
  appType: 'mpa',
  logLevel: 'warn',
  resolve: { conditions: ['@fliperama/source', ...defaultClientConditions] },
  plugins: [embedFolder()],
  worker: { format: 'iife' },
  build: {
    target: 'es2022',
    // Older targets get a rewrite of light-dark() that the elements' shadow styles would not share.
    cssTarget: 'chrome123',
    rolldownOptions: {
      input: readdirSync(import.meta.dirname).filter((file) => file.endsWith('.html')),
    },
  },
});
