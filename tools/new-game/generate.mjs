/**
 * `npm run new-game -- <name>`: makes a scope with its rules, element, command and page from `template`,
 * a tiny game of matches that a team then rewrites into its own.
 */
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { install, nx, projects, readJson, root, scopes } from '../workspace.mjs';

/** Names that the command, the site's addresses, the entry points of `elements` or a class have. */
const RESERVED = ['help', 'index', 'internal', 'bundles', 'game'];

const template = fileURLToPath(new URL('template', import.meta.url));
const name = process.argv[2] ?? '';
const folders = [
  `packages/${name}`,
  `packages/${name}-element`,
  `apps/cli/src/${name}`,
  `apps/site/src/${name}`,
  `packages/elements/src/${name}`,
];

/** Why the name cannot be used, if it cannot. */
function objection() {
  if (process.argv.length > 3 || !/^[a-z]+(-[a-z]+)*$/.test(name)) {
    return 'A name is lower-case words with hyphens, such as tic-tac-toe.';
  }
  const folder = folders.find((it) => fs.existsSync(join(root, it)));
  if (folder) return `${folder} exists already.`;
  const taken = [...RESERVED, ...scopes(), ...projects().map((it) => it.name)];
  if (taken.includes(name)) return `The name "${name}" is taken.`;
  if (/^(cli|site)-|-element$/.test(name)) {
    return 'Nx knows commands, pages and elements by "cli-", "site-" and "-element" in their names.';
  }
  return undefined;
}

/** @param {string} path @param {string | Buffer} content */
function write(path, content) {
  fs.mkdirSync(dirname(join(root, path)), { recursive: true });
  fs.writeFileSync(join(root, path), content);
}

/** @param {string} command */
function run(command) {
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: 'inherit' });
  if (status === 0) return;
  console.error(`The game's files are made, but this step failed: ${command}`);
  process.exit(1);
}

function copyTemplate() {
  const kit = readJson('packages/element-kit/package.json');
  /** @type {Record<string, string>} */
  const blanks = {
    __name__: name,
    __Name__: name.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase()),
    __Title__: name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' '),
    __common__: readJson('packages/common/package.json').version,
    __kit__: kit.version,
    __lit__: kit.dependencies.lit,
  };
  /** @param {string} text */
  const fill = (text) => text.replace(/__[a-z]+__/gi, (blank) => blanks[blank] ?? blank);
  for (const file of fs.readdirSync(template, { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('.template')) continue;
    const text = fs.readFileSync(join(template, file), 'utf8');
    write(fill(file.replace(/\.template$/, '')), fill(text));
  }
  for (const each of [name, `${name}-element`]) {
    write(`packages/${each}/LICENSE`, fs.readFileSync(join(root, 'LICENSE')));
  }
}

/** @param {string} path @param {(json: ReturnType<typeof readJson>) => void} change */
function editJson(path, change) {
  const json = readJson(path);
  change(json);
  write(path, `${JSON.stringify(json, null, 2)}\n`);
}

/** @param {{ dependencies: object }} manifest @param {string} dependency @param {string} range */
function depend(manifest, dependency, range) {
  const all = Object.entries({ ...manifest.dependencies, [`@fliperama/${dependency}`]: range });
  manifest.dependencies = Object.fromEntries(all.sort(([a], [b]) => a.localeCompare(b, 'en')));
}

/** The apps find the new folders by themselves. Only npm and Nx have to be told. */
function register() {
  editJson('apps/cli/package.json', (cli) => depend(cli, name, '*'));
  editJson('apps/site/package.json', (site) => depend(site, `${name}-element`, '*'));
  editJson('packages/elements/package.json', (elements) => {
    depend(elements, `${name}-element`, '^1.0.0');
    elements.exports[`./${name}`] = {
      '@fliperama/source': `./src/${name}/index.ts`,
      types: `./dist/${name}/index.d.ts`,
      default: `./dist/${name}/index.js`,
    };
  });
  editJson('nx.json', ({ release }) => {
    const unreleased = ['commands', 'page', 'testing'].map((type) => `!tag:type:${type}`);
    release.groups = {
      ...release.groups,
      [name]: { projects: [`tag:scope:${name}`, ...unreleased] },
    };
  });
}

const reason = objection();
if (reason) {
  console.error(`${reason}\nUsage: npm run new-game -- <name>`);
  process.exit(2);
}

install();
copyTemplate();
register();
run('npm install --ignore-scripts --no-audit --no-fund --loglevel=error');
nx(['sync'], { quiet: true });
const settings = 'nx.json tsconfig.json "{apps,packages}/*/tsconfig.json"';
run(`npx prettier --write --log-level warn ${folders.join(' ')} ${settings}`);
console.error("Building, to record the API and the manual's reference...");
run('npm run --silent api');
run('npm run --silent docs');
console.log(`
Made ${folders.join(', ')}.
  npm start -- ${name}
  npm run site
  npm run test:game -- ${name}
CONTRIBUTING.md has the next steps.`);
