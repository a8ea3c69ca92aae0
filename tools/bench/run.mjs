/**
 * `npm run bench`: measures the built packages beside their peers, or with `--against` beside another
 * commit, and prints a Markdown table. Name groups to run only those. Use an idle machine.
 */
import { execFileSync, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { install, nx, root } from '../workspace.mjs';

const groups = ['dive', 'automata', 'languages', 'classroom', 'pacman', 'elves', 'views', 'server'];
const machine = `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`;

const args = process.argv.slice(2);
const flag = args.indexOf('--against');
if (flag < 0) {
  measureBesidePeers(args.length > 0 ? args : groups);
} else {
  const [, commit = ''] = args.splice(flag, 2);
  await measureAgainst(commit, args);
}

/** @param {string[]} chosen */
function measureBesidePeers(chosen) {
  if (chosen.some((group) => !groups.includes(group))) {
    refuse(`Usage: npm run bench -- [--against COMMIT] [${groups.join('] [')}]`);
  }
  install();
  nx(['run-many', '-t', 'build', '--exclude=site'], { quiet: true });
  const peers = join(root, 'tools/bench/peers');
  if (!existsSync(join(peers, 'node_modules'))) {
    execSync('npm ci --ignore-scripts --loglevel=error --prefix .', {
      cwd: peers,
      stdio: ['ignore', 2, 2],
    });
  }

  console.log(`${machine}\n\n| Work | Measured | Target |\n| --- | --- | --- |`);
  for (const group of chosen) {
    // A process for each group, so that none pays for the garbage of another.
    execFileSync(process.execPath, [join(root, 'tools/bench/report.mjs'), group], {
      stdio: 'inherit',
    });
  }
}

/**
 * @param {string} name The other commit.
 * @param {string[]} chosen Groups or single trials. With none, every trial runs.
 */
async function measureAgainst(name, chosen) {
  // These two need the dependencies.
  install();
  const { BUILD, buildCommit, compare, findCommit } = await import('./against.mjs');
  const { trials } = await import('./trials.mjs');
  const known = [...new Set(trials.flatMap((trial) => [trial.group, trial.name]))];
  if (!name || chosen.some((each) => !known.includes(each))) {
    refuse(`Usage: npm run bench -- --against COMMIT [${known.join('] [')}]`);
  }
  const commit = findCommit(name) ?? refuse(`This repository has no commit named ${name}.`);
  nx(BUILD, { quiet: true });
  const other = buildCommit(commit);

  console.log(`${machine}\n\n| Work | ${commit.slice(0, 7)} | This checkout | Gain |`);
  console.log('| --- | --- | --- | --- |');
  for (const trial of trials) {
    const wanted = chosen.includes(trial.group) || chosen.includes(trial.name);
    if (wanted || chosen.length === 0) compare(trial, other);
  }
}

/**
 * @param {string} message
 * @returns {never}
 */
function refuse(message) {
  console.error(message);
  process.exit(2);
}
