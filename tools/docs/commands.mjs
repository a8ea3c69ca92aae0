/** The reference page of commands, flags and JSON keys. */
import { readCommand, sampleResult } from './help.mjs';
import { blocks, code, table } from './markdown.mjs';

/** @typedef {import('./help.mjs').Command} Command */

/** @type {(command: Command) => Command[]} */
const family = (command) => [command, ...command.children.flatMap(family)];

/** Help is plain text, in which `<` opens no tag. @param {string} text */
const plain = (text) => text.replaceAll('<', '\\<');

/**
 * The keys of some values taken together, with those of nested objects in brackets.
 * @param {unknown[]} values
 * @returns {string}
 */
function keysOf(values) {
  /** @type {Map<string, unknown[]>} */
  const found = new Map();
  for (const value of values.flat(Infinity)) {
    if (typeof value !== 'object' || value === null) continue;
    for (const [key, inner] of Object.entries(value)) {
      if (!found.has(key)) found.set(key, []);
      found.get(key)?.push(inner);
    }
  }
  return Array.from(found, ([key, inner]) => {
    const name = code(inner.some(Array.isArray) ? `${key}[]` : key);
    const nested = keysOf(inner);
    return nested ? `${name} (${nested})` : name;
  }).join(', ');
}

/**
 * A top-level command and those under it. A flag that several share has one row.
 * @param {Command} top
 * @param {Set<string>} everywhere The flags to leave out.
 */
async function section(top, everywhere) {
  const commands = family(top);
  /** @type {Map<string, { term: string, text: string, users: string[] }>} */
  const flags = new Map();
  for (const command of commands) {
    for (const { term, text } of command.flags.filter((it) => !everywhere.has(it.term))) {
      const flag = flags.get(term + text) ?? { term, text, users: [] };
      flag.users.push(command.name.replace(`${top.name} `, ''));
      flags.set(term + text, flag);
    }
  }
  /** @type {Map<string, string[]>} The examples that print each list of keys. */
  const outputs = new Map();
  for (const sample of await Promise.all(commands.map(sampleResult))) {
    if (!sample) continue;
    const keys = keysOf([sample.result]);
    outputs.set(keys, [...(outputs.get(keys) ?? []), code(sample.example)]);
  }
  return blocks([
    `## ${top.name}`,
    commands
      .map((it) => `- ${code(it.usage)}: ${plain(it.summary).replace(/\s+/g, ' ')}`)
      .join('\n'),
    table(
      ['Flag', 'In', 'Meaning'],
      Array.from(flags.values(), (it) => [code(it.term), it.users.join(', '), plain(it.text)]),
    ),
    table(
      ['With `--json`', 'Keys'],
      Array.from(outputs, ([keys, examples]) => [examples.join(', '), keys]),
    ),
  ]);
}

/** The page's text. */
export async function commandsPage() {
  const program = await readCommand();
  const all = family(program);
  const shared = program.flags.filter(({ term }) =>
    all.every(({ flags }) => flags.some((flag) => flag.term === term)),
  );
  const everywhere = new Set(shared.map(({ term }) => term));
  return blocks([
    '# Commands, flags and JSON keys',
    '`npm run docs` writes this page from `--help` and from real runs of its examples. Keys that only\n' +
      'other inputs bring are on the page of their game. [The command](cli.md) has what all share.',
    table(
      ['Flag', 'In', 'Meaning'],
      program.flags.map(({ term, text }) => [
        code(term),
        everywhere.has(term) ? 'all' : 'fliperama',
        plain(text),
      ]),
    ),
    ...(await Promise.all(program.children.map((top) => section(top, everywhere)))),
  ]);
}
