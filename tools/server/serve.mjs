/** `npm run serve`: installs and builds what is missing or stale, then runs the server. */
import { install, nx } from '../workspace.mjs';

install();
console.error('Building the site and the server...');
nx(['run-many', '-t', 'build', '--projects=site,server'], { quiet: true });
// npm runs scripts in the checkout, but paths are relative to where the user typed them.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../../apps/server/dist/server.js', import.meta.url).href);
