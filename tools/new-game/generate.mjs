/**
 * `npm run new-game -- <name>`: makes a game's package, its command and its element from `template`,
 * a tiny game of matches that a team then rewrites into its own.
 */
import { execSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { install, nx, readJson, root } from '../workspace.mjs';

const template = fileURLToPath(new URL('template', import.meta.url));
const name = process.argv[2] ?? '';
const folders = ['packages', 'apps/cli/src', 'packages/elements/src'].map(
  (parent) => `${parent}/${name}`,
);
const pascal = name.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());
const variable = `${name.charAt(0)}${pascal.slice(1)}Game`;

/** @param {string} reason */
function refuse(reason) {
  console.error(`${reason}\nUsage: npm run new-game -- <name>`);
  process.exit(2);
}

/** @param {string} path @param {string | Buffer} content */
function write(path, content) {
  fs.mkdirSync(dirname(join(root, path)), { recursive: true });
  fs.writeFileSync(join(root, path), content);
}

/** @param {string} text */
function fill(text) {
  return text
    .replaceAll('__name__', name)
    .replaceAll('__Name__', pascal)
    .replaceAll('__variable__', variable)
    .replaceAll('__common__', readJson('packages/common/package.json').version);
}

function copyTemplate() {
  for (const file of fs.readdirSync(template, { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('.template')) continue;
    write(
      fill(file.replace(/\.template$/, '')),
      fill(fs.readFileSync(join(template, file), 'utf8')),
    );
  }
  write(`packages/${name}/LICENSE`, fs.readFileSync(join(root, 'LICENSE')));
}

function addToViews() {
  for (const project of ['packages/elements', 'apps/cli', 'apps/site']) {
    const manifest = readJson(`${project}/package.json`);
    manifest.dependencies[`@fliperama/${name}`] = project === 'apps/site' ? '*' : '0.1.0';
    if (manifest.exports) {
      manifest.exports[`./${name}`] = {
        '@fliperama/source': `./src/${name}/index.ts`,
        types: `./dist/${name}/index.d.ts`,
        default: `./dist/${name}/index.js`,
      };
    }
    write(`${project}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
  }
  const list = 'apps/cli/src/games.ts';
  const games = fs
    .readFileSync(join(root, list), 'utf8')
    .replace('import type', `import { ${variable} } from './${name}/commands.ts';\nimport type`)
    .replace(/,?\s*\];\s*$/, `, ${variable}];\n`);
  write(list, games);
}

if (!/^[a-z]+(-[a-z]+)*$/.test(name))
  refuse('A name is lower-case words with hyphens, such as tic-tac-toe.');
const taken = [...folders, `apps/${name}`].find((folder) => fs.existsSync(join(root, folder)));
if (taken) refuse(`${taken} exists already.`);
if (name === 'help') refuse('"help" is a command already.');

install();
copyTemplate();
addToViews();
execSync('npm install --ignore-scripts --loglevel=error', { cwd: root, stdio: 'inherit' });
nx(['sync'], { quiet: true });
const touched = [...folders, 'apps/cli/src/games.ts', 'tsconfig.json', '"*/*/tsconfig.json"'];
execSync(`npx prettier --write --log-level warn ${touched.join(' ')}`, {
  cwd: root,
  stdio: 'inherit',
});
execSync('npm run --silent api', { cwd: root, stdio: 'inherit' });
console.log(`
Made ${folders.join(', ')}.
  npm start -- ${name}
  npm run test:game -- ${name}
CONTRIBUTING.md has the next steps.`);
