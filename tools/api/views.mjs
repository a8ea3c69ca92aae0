/** Writes out what the views promise: the elements' markup, and the command's flags. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { readJson, root } from '../workspace.mjs';

/**
 * Each tag's attributes, events, parts and custom properties, from a package's built manifest.
 * @param {string} folder
 */
export function markupApi(folder) {
  const lines = ['// Markup'];
  for (const { declarations } of readJson(`${folder}/custom-elements.json`).modules) {
    for (const kind of ['attributes', 'events', 'cssParts', 'cssProperties']) {
      /** @type {{ name: string }[]} */
      const items = declarations[0][kind] ?? [];
      lines.push(...items.map(({ name }) => `<${declarations[0].tagName}> ${kind} ${name}`).sort());
    }
  }
  return lines.join('\n');
}

/**
 * The usage and flags of a command and of those under it, from the built command's help.
 * @param {string[]} [path]
 * @returns {string}
 */
export function commandApi(path = []) {
  const args = [join(root, readJson('package.json').bin.fliperama), ...path, '--help', '--lang=en'];
  const help = execFileSync(process.execPath, args, { encoding: 'utf8' });
  /** @param {string} title */
  const terms = (title) =>
    Array.from(
      help
        .split(`\n${title}:`)[1]
        ?.split('\n\n')[0]
        ?.matchAll(/^ {2}(\S+(?: \S+)*)/gm) ?? [],
      ([, term = '']) => term,
    );
  const own = [help.slice('Usage: '.length, help.indexOf('\n')), ...terms('Options').sort()];
  const children = terms('Commands')
    .map((term) => term.replace(/[ |].*/, ''))
    .filter((name) => name !== 'help');
  return [own.join('\n  '), ...children.map((name) => commandApi([...path, name]))].join('\n\n');
}
