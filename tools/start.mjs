/** `npm start`: installs and builds what is missing or stale, then runs the command. */
import { buildCli, install } from './workspace.mjs';

install();
buildCli();
// npm runs scripts in the checkout, but file arguments are relative to where the user typed them.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../apps/cli/dist/fliperama.js', import.meta.url).href);
