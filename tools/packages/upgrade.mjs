/** Checks that a team can release alone: its packages are upgraded under everyone else's. */
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projects } from '../workspace.mjs';
import { importEverything, installInNewProject } from './library.mjs';
import { newFolder, pack, run } from './scratch.mjs';

/** A game of each kind, through the libraries. */
const PLAY = `
import { DiveRecord, legalActions } from '@fliperama/dive-core';
import { Horde, sampleArmy } from '@fliperama/elf-army';
import { builtInAutomaton, simulate } from '@fliperama/pacman-dfa';
import { minimize } from '@fliperama/pacman-dfa/analysis';
const dive = new DiveRecord({ players: ['Ana'], seed: 1, air: 5 });
while (dive.state.phase.type !== 'over') dive.play(legalActions(dive.state)[0]);
const ghosts = [minimize(builtInAutomaton('red'), 'ghost')];
const { digest } = simulate({ ghosts, seed: 1, seconds: 5 });
const { shots } = sampleArmy().attack(Horde.of(3));
console.log(JSON.stringify([dive.state, digest, shots]));`;

/** @param {string} version */
const nextMinor = (version) => version.replace(/\.(\d+)\.\d+$/, (_, it) => `.${Number(it) + 1}.0`);

/**
 * Repacks a package as its scope's next release would: its version and its pins inside the scope rise.
 * @param {string} name
 * @param {string} tarball
 * @param {string[]} scope The names of the packages that are released together.
 */
function nextRelease(name, tarball, scope) {
  const folder = newFolder(`next-${name}`);
  run(folder, 'tar', '-xzf', tarball, '--strip-components=1');
  const file = join(folder, 'package.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  manifest.version = nextMinor(manifest.version);
  for (const sibling of scope.map((it) => `@fliperama/${it}`)) {
    const pin = manifest.dependencies?.[sibling];
    if (pin) manifest.dependencies[sibling] = nextMinor(pin);
  }
  writeFileSync(file, JSON.stringify(manifest));
  return { name, version: manifest.version, tarball: pack(folder) };
}

/**
 * Installs every library, then upgrades one scope at a time, and plays after each.
 * @param {Record<string, string>} tarballs Each library's packed file.
 */
export function checkUpgrades(tarballs) {
  const consumer = installInNewProject('upgrades', Object.values(tarballs));
  importEverything(consumer, Object.keys(tarballs));
  writeFileSync(join(consumer, 'play.js'), PLAY);
  const played = run(consumer, process.execPath, 'play.js');

  const packed = projects().filter(({ name }) => name in tarballs);
  for (const scope of new Set(packed.map((it) => it.scope))) {
    const names = packed.filter((it) => it.scope === scope).map(({ name }) => name);
    const releases = names.map((name) => nextRelease(name, tarballs[name], names));
    run(consumer, 'npm', 'install', '--prefer-offline', ...releases.map((it) => it.tarball));
    // This fails if any package's range refuses what is installed.
    const tree = JSON.parse(run(consumer, 'npm', 'ls', '--all', '--json'));
    for (const { name, version } of releases) {
      assert.equal(tree.dependencies[`@fliperama/${name}`].version, version);
    }
    run(consumer, process.execPath, 'main.js');
    assert.equal(run(consumer, process.execPath, 'play.js'), played, `After ${scope}'s release`);
  }
}
