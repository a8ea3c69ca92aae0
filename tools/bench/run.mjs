/**
 * `npm run bench`: measures the built packages beside their peers, and prints a Markdown table.
 * Name groups to run only those. Use an idle machine.
 */
import { execFileSync, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { install, nx, root } from '../workspace.mjs';

const groups = ['dive', 'automata', 'languages', 'classroom', 'pacman', 'elves', 'views', 'server'];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : groups;
if (chosen.some((group) => !groups.includes(group))) {
  console.error(`Usage: npm run bench -- [${groups.join('] [')}]`);
  process.exit(2);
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

console.log(
  `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`,
);
console.log('| Work | Measured | Target |\n| --- | --- | --- |');
for (const group of chosen) {
  // A process for each group, so that none pays for the garbage of another.
  execFileSync(process.execPath, [join(root, 'tools/bench/report.mjs'), group], {
    stdio: 'inherit',
  });
}
