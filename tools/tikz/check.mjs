/**
 * `npm run check:tikz`: has the built command write TikZ for some machines, awkward names among them,
 * and compiles each with pdfLaTeX. Name a folder to keep the PDFs in it.
 */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { install, nx, root } from '../workspace.mjs';

const ASCII = String.fromCharCode(...Array.from({ length: 94 }, (_, at) => 33 + at));
const AWKWARD = [
  ...(ASCII.match(/.{1,12}/g) ?? []),
  ...['\\input{x}', '$$', '[a]-*b--c', '{q0,q1}', 'ação í', 'αλεω∅Σ', '→↑ß…', '👻中'],
];

/**
 * A machine in which each state leads to the next on `a`, and to some other on its own name.
 * @param {string[]} names
 */
function machineOf(names, gap = 0) {
  const states = names.map((name, at) => {
    const on = { a: names[(at + 1) % names.length], [name]: names[(at * 2) % names.length] };
    return [name, { accepting: at % 3 === 2, on, ...(gap && { x: at * gap, y: 0 }) }];
  });
  return JSON.stringify({ format: 1, start: names[0], states: Object.fromEntries(states) });
}

/** @param {number} length */
const numbered = (length) => Array.from({ length }, (_, at) => `q${at}`);
const machines = {
  small: machineOf(numbered(4)),
  awkward: machineOf(AWKWARD),
  sprawling: machineOf(numbered(3), 40_000),
  largest: machineOf(numbered(60)),
};

if (spawnSync('pdflatex', ['--version']).error) {
  console.error('This needs pdflatex. On Debian, install texlive-latex-base and texlive-pictures.');
  process.exit(2);
}
install();
nx(['run', 'cli:build'], { quiet: true });
const kept = process.argv[2];
const folder = kept ? resolve(kept) : mkdtempSync(join(tmpdir(), 'fliperama-tikz-'));
mkdirSync(folder, { recursive: true });

/** @param {string} program @param {string[]} words @returns {string | undefined} what went wrong */
function run(program, ...words) {
  const { status, stdout, stderr } = spawnSync(program, words, { cwd: folder, encoding: 'utf8' });
  return status === 0 ? undefined : (stdout + stderr).slice(-800);
}

/** @param {string} name @returns {string | undefined} what is wrong with a page that compiled */
function flawOf(name) {
  const log = readFileSync(join(folder, `${name}.log`), 'utf8');
  return /^(Missing character|Overfull|Output written.* pages).*/m.exec(log)?.[0];
}

const command = [join(root, 'apps/cli/dist/fliperama.js'), 'automaton', 'convert', '--force'];
for (const [name, text] of Object.entries(machines))
  writeFileSync(join(folder, `${name}.json`), text);
for (const name of [...Object.keys(machines), 'red', 'blue', 'goal-2', 'goal-3']) {
  const source = name in machines ? `${name}.json` : name;
  const fault =
    run(process.execPath, ...command, source, '--out', `${name}.tex`) ??
    run('pdflatex', '-halt-on-error', '-interaction=nonstopmode', '-no-shell-escape', name) ??
    flawOf(name);
  console.log(`${name}: ${fault ?? 'compiles to one page'}`);
  if (fault) process.exitCode = 1;
}
if (!kept) rmSync(folder, { recursive: true });
