/**
 * `npm run check:server`: the trials that are too slow for the tests, or need more than Node.
 * Name some to run only those. `disk` needs Linux, and `nginx` needs nginx and openssl.
 */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { install, nx } from '../workspace.mjs';

const trials = ['kills', 'disk', 'nginx'];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : trials;
if (chosen.some((trial) => !trials.includes(trial))) {
  console.error(`Usage: npm run check:server -- [${trials.join('] [')}]`);
  process.exit(2);
}

install();
nx(['run-many', '-t', 'build', '--projects=server,common'], { quiet: true });
for (const trial of chosen) {
  // The small disk is mounted in a namespace of its own, which nothing else sees or outlives.
  const wrapper = trial === 'disk' ? ['unshare', '--map-root-user', '--mount'] : [];
  const [file, ...args] = [...wrapper, process.execPath, join(import.meta.dirname, `${trial}.mjs`)];
  execFileSync(file, args, { stdio: 'inherit' });
}
