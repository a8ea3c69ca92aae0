/** Bundles the command with all that it imports. `src/<game>/<name>.worker.ts` becomes `<name>.worker.js`. */
import { chmodSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { defaultServerConditions, defineConfig } from 'vite';
import { handoutScript } from '../../tools/handout/plugin.mjs';

const workers = readdirSync(join(import.meta.dirname, 'src'), { recursive: true })
  .filter((file) => file.endsWith('.worker.ts'))
  .map((file) => [basename(file, '.ts'), join('src', file)]);

export default defineConfig({
  logLevel: 'warn',
  ssr: {
    noExternal: true,
    resolve: { conditions: ['@fliperama/source', ...defaultServerConditions] },
  },
  build: {
    ssr: true,
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      // Most of the time goes to the handout's script, as it should.
      checks: { pluginTimings: false },
      input: { fliperama: 'src/main.ts', ...Object.fromEntries(workers) },
      // Chunks lie beside the workers, so that any of them can find one by its name.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
  plugins: [
    handoutScript(),
    { name: 'executable', writeBundle: ({ dir }) => chmodSync(join(dir, 'fliperama.js'), 0o755) },
  ],
});
