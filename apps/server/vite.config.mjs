/** Bundles the server with all that it imports but libsql, whose binary depends on the machine. */
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { defaultServerConditions, defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  ssr: {
    noExternal: true,
    external: ['libsql'],
    resolve: { conditions: ['@fliperama/source', ...defaultServerConditions] },
  },
  build: {
    ssr: true,
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: {
        server: 'src/main.ts',
        'bots.worker': 'src/tables/bots.worker.ts',
        'writer.worker': 'src/storage/writer.worker.ts',
      },
      // Chunks lie beside the workers, so that any of them can find one by its name.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
  plugins: [
    { name: 'executable', writeBundle: ({ dir }) => chmodSync(join(dir, 'server.js'), 0o755) },
  ],
});
