/** Lint rules, among them who may import what. Run them with `npm run lint`, which goes through Nx. */
import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { configs as lit } from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';
import { docComments } from './tools/lint/doc-comments.mjs';
import { importCycles } from './tools/lint/import-cycles.mjs';
import { languageTags, oneDeclaration } from './tools/lint/plain-code.mjs';
import { projects, scopes } from './tools/workspace.mjs';

const tests = [
  '**/*.test.ts',
  '**/testing/**',
  '**/fixtures/**',
  '**/examples/**/*.ts',
  '**/typed-app/**',
];
const all = projects();
/** Every scope may use `shared`, and these may use one more. The arcade composes them all. */
const alsoUses = { pacman: ['automata'], arcade: scopes() };
const depConstraints = [
  ...scopes().map((scope) => ({
    sourceTag: `scope:${scope}`,
    onlyDependOnLibsWithTags: [scope, 'shared', ...(alsoUses[scope] ?? [])].map(
      (it) => `scope:${it}`,
    ),
  })),
  { sourceTag: 'type:rules', onlyDependOnLibsWithTags: ['type:rules', 'type:testing'] },
  {
    sourceTag: 'type:element',
    onlyDependOnLibsWithTags: ['type:rules', 'type:element', 'type:testing'],
  },
  {
    sourceTag: 'type:commands',
    onlyDependOnLibsWithTags: ['type:rules', 'type:commands', 'type:testing'],
  },
];

/** Keeps a project from the `/internal` entry points of other scopes. */
function publicEntriesOnly({ folder, scope }) {
  const others = all.filter((it) => it.scope !== scope).map(({ name }) => name);
  const selector = `[source.value=/^@fliperama.(${others.join('|')}).internal/]`;
  const message = 'Between scopes, use only public entry points.';
  return {
    files: [`${folder}/**`],
    rules: { 'no-restricted-syntax': ['error', { selector, message }] },
  };
}

const deterministic = 'Rules are deterministic: take a seed or an input instead.';

export default defineConfig(
  { ignores: ['**/dist', '**/.types', '.nx', 'apps/server/site'] },
  { files: ['**/*.jsx'], languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } } },
  js.configs.recommended,
  ts.configs.strict,
  lit['flat/recommended'],
  {
    plugins: {
      '@nx': nx,
      fliperama: {
        rules: {
          'doc-comments': docComments,
          'import-cycles': importCycles,
          'language-tags': languageTags,
          'one-declaration': oneDeclaration,
        },
      },
    },
    rules: {
      eqeqeq: 'error',
      'no-undef': 'off', // The type checker knows each project's globals.
      '@nx/enforce-module-boundaries': [
        'error',
        {
          // The command's folders share only the shell, and its top level composes them.
          allow: [
            '/jest\\.preset\\.mjs$',
            '/tools/handout/plugin\\.mjs$',
            '^(\\./|(\\.\\./)+)shell/',
            '^\\./[a-z-]+/commands\\.ts$',
          ],
          checkDynamicDependenciesExceptions: ['@fliperama/.*'],
          depConstraints,
        },
      ],
    },
  },
  {
    ignores: tests,
    rules: {
      'fliperama/doc-comments': 'error',
      'fliperama/import-cycles': 'error',
      'fliperama/one-declaration': 'error',
      'max-lines': ['error', 320],
    },
  },
  {
    files: ['{apps,packages}/*/src/**/*.ts'],
    ignores: [...tests, '**/words/**', 'packages/common/src/lang.ts'],
    rules: { 'fliperama/language-tags': 'error' },
  },
  // A language is one file, however much it has to say.
  { files: ['**/words/*.ts'], rules: { 'max-lines': 'off' } },
  ...all.map(publicEntriesOnly),
  {
    files: ['**/*.ts'],
    ignores: tests,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  // Examples and fuzz targets import their package by its name, as its users do. Tools serve all.
  {
    files: ['**/examples/**', '**/testing/fuzz-*.mjs', 'tools/**'],
    rules: { '@nx/enforce-module-boundaries': 'off' },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: all
      .filter(({ type, scope }) => type === 'rules' && scope !== 'shared')
      .map(({ folder }) => `${folder}/src/**/*.ts`),
    ignores: tests,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          paths: builtinModules,
          patterns: [
            { group: ['node:*', 'lit'] },
            { regex: '^@fliperama/common', importNames: ['freshSeed'], message: deterministic },
          ],
        },
      ],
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
