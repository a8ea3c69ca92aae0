/** Checks that the command installs on its own, and then runs every game with its workers. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { newFolder, run } from './scratch.mjs';

/**
 * Installs the command globally under a new prefix, and plays with it.
 * @param {string} name
 * @param {string[]} source What follows `npm install --global`.
 */
export function checkCommand(name, ...source) {
  const prefix = newFolder(name);
  run(prefix, 'npm', 'install', '--global', '--prefer-offline', '--prefix', prefix, ...source);
  /** @param {string} line */
  const json = (line) =>
    JSON.parse(run(prefix, join(prefix, 'bin/fliperama'), ...line.split(' '), '--json'));

  const pacman = 'pacman simulate --games 1 --seconds 20 --seed 1 --threads';
  assert.equal(json(`${pacman} workers`).games[0].digest, json(`${pacman} inline`).games[0].digest);
  assert.equal(json('pacman grade red --games 4 --workers 2').results[0].valid, true);
  assert.equal(json('dive --players bot:careful --seed 1').over, true);
  assert.equal(json('dive simulate --players bot:careful --games 500 --workers 2').games, 500);
  assert.ok(json('elves attack').shots > 0);
}
