/** Jest settings for every project. Tests import other packages' source, so they need no build. */
import { fileURLToPath } from 'node:url';

const esmOnly = [
  'lit',
  'lit-html',
  'lit-element',
  '@lit',
  '@lit-labs',
  '@clack',
  'fast-string-.*',
  'fast-wrap-ansi',
];

export default {
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['/node_modules/', '/dist/'],
  testEnvironmentOptions: { customExportConditions: ['@fliperama/source', 'node'] },
  setupFiles: [new URL('./packages/testing/src/seed-properties.cjs', import.meta.url)].map(
    fileURLToPath,
  ),
  // Jest's sandbox makes each use of a global slow, and the games use this one in their inner loops.
  sandboxInjectedGlobals: ['Math'],
  testTimeout: 60_000,
  transform: {
    '\\.(ts|m?js)$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, useDefineForClassFields: false },
        },
      },
    ],
  },
  transformIgnorePatterns: [`/node_modules/(?!(${esmOnly.join('|')})/)`],
};
