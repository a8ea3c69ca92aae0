/** Asks the built command what it offers: its help pages, and the JSON that their examples print. */
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readJson, root } from '../workspace.mjs';

/**
 * @typedef {{ term: string, text: string }} Entry
 * @typedef {{ name: string, usage: string, summary: string, flags: Entry[], examples: string[],
 *   children: Command[] }} Command
 */

const BIN = join(root, readJson('package.json').bin.fliperama);
const EXAMPLE_SECONDS = 60;
/** Flags that default to chance or to the clock. The page must come out the same on every run. */
const PINNED = { '--seed': '1', '--date': '2026-12-25' };

/**
 * What a run with no input prints, or `undefined` if it fails.
 * @param {string[]} args
 * @param {string} cwd
 * @returns {Promise<string | undefined>}
 */
function output(args, cwd) {
  const options = { cwd, timeout: EXAMPLE_SECONDS * 1000, maxBuffer: Infinity };
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [BIN, ...args, '--lang=en'], options, (error, stdout) => {
      if (error?.killed) reject(new Error(`fliperama ${args.join(' ')} does not end.`));
      // A verdict, such as "not equivalent", may exit 1 and still be a result.
      else resolve(error && !stdout.startsWith('{') ? undefined : stdout);
    }).stdin?.end();
  });
}

/**
 * A command, with all those under it.
 * @param {string[]} [path]
 * @returns {Promise<Command>}
 */
export async function readCommand(path = []) {
  const name = path.join(' ');
  const help = await output([...path, '--help'], root);
  if (!help) throw new Error(`fliperama ${name} --help fails. Run it to see why.`);
  const [usage = '', summary = '', ...sections] = help.split('\n\n');

  /** @param {string} title */
  function entries(title) {
    const section = sections.find((each) => each.startsWith(`${title}:`)) ?? '';
    const lines = section.replace(/\n {3,}/g, '  ').split('\n');
    return lines.slice(1).map((line) => {
      const [term = '', ...text] = line.trim().split(/ {2,}/);
      return { term, text: text.join(' ') };
    });
  }

  const names = entries('Commands').map(({ term }) => term.replace(/[ |].*/, ''));
  const children = names.filter((it) => it && it !== 'help').map((it) => [...path, it]);
  return {
    name,
    usage: usage.replace(/^Usage: fliperama | \[(options|command)\]/g, ''),
    summary: [summary, ...entries('Arguments').map(({ term, text }) => `${term}: ${text}`)].join(
      '; ',
    ),
    flags: entries('Options').filter(({ term }) => term),
    examples: entries('Examples').map(({ term }) => term.replace(/^fliperama /, '')),
    children: await Promise.all(children.map((child) => readCommand(child))),
  };
}

/**
 * The `--json` result of a command's first example that works in an empty folder. Earlier examples
 * run too, since they may write its input. Servers and their clients are not started.
 * @param {Command} command
 * @returns {Promise<{ example: string, result: object } | undefined>}
 */
export async function sampleResult({ name, flags, examples, children }) {
  /** @param {string} flag */
  const takes = (flag) => flags.some(({ term }) => term.split(' ').includes(flag));
  /** @param {string} example @param {string} command */
  const runs = (example, command) => `${example} `.startsWith(`${command} `);
  if (takes('--port')) return undefined;

  const folder = mkdtempSync(join(tmpdir(), 'fliperama-docs-'));
  try {
    for (const example of examples) {
      if (/[<>|]|:\/\//.test(example) || children.some((it) => runs(example, it.name))) continue;
      const own = runs(example, name);
      const args = Array.from(example.matchAll(/"(.*?)"|\S+/g), ([word, quoted]) => quoted ?? word);
      for (const [flag, value] of Object.entries(PINNED)) {
        if (own && takes(flag) && !args.includes(flag)) args.push(flag, value);
      }
      const text = await output([...args, '--json'], folder);
      const result = own && text && JSON.parse(text);
      if (result && !result.error) return { example, result };
    }
    return undefined;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
