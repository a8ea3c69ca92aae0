/** Lint rules, among them who may import what. Run them with `npm run lint`, which goes through Nx. */
import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { configs as lit } from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';
import { docComments } from './tools/lint/doc-comments.mjs';

const tests = ['**/*.test.ts', '**/testing/**', '**/fixtures/**'];
const allowedImports = {
  'type:base': [],
  'type:game': ['type:base'],
  'type:view': ['type:base', 'type:game'],
  'type:site': ['type:base', 'type:game', 'type:view'],
};
const deterministic = 'Rules are deterministic: take a seed or an input instead.';

export default defineConfig(
  { ignores: ['**/dist', '**/.types', '.nx'] },
  { files: ['**/*.jsx'], languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } } },
  js.configs.recommended,
  ts.configs.strict,
  lit['flat/recommended'],
  {
    plugins: { '@nx': nx, fliperama: { rules: { 'doc-comments': docComments } } },
    rules: {
      eqeqeq: 'error',
      'no-undef': 'off', // The type checker knows each project's globals.
      '@nx/enforce-module-boundaries': [
        'error',
        {
          allow: ['/jest\\.preset\\.mjs$', '/tools/'],
          checkDynamicDependenciesExceptions: ['@fliperama/.*'],
          depConstraints: Object.entries(allowedImports).map(([sourceTag, tags]) => ({
            sourceTag,
            onlyDependOnLibsWithTags: tags,
          })),
        },
      ],
    },
  },
  {
    ignores: tests,
    rules: { 'fliperama/doc-comments': 'error', 'max-lines': ['error', 320] },
  },
  {
    files: ['**/*.ts'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  // Examples import the package by its name, as its users do.
  { files: ['**/examples/**'], rules: { '@nx/enforce-module-boundaries': 'off' } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    // Every package is a game unless it is listed here, so a new game starts with these rules.
    files: ['packages/*/src/**/*.ts'],
    ignores: [...tests, 'packages/{common,workers,elements}/**'],
    rules: {
      'no-restricted-imports': ['error', { paths: builtinModules, patterns: ['node:*', 'lit'] }],
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'process'],
        ...['Date', 'performance'].map((name) => ({ name, message: deterministic })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: deterministic },
      ],
    },
  },
);
