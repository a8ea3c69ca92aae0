/** `npm run lint`: lints the paths given, or everything, in one process that reads the types once. */
import { ESLint } from 'eslint';
import { nx, root } from '../workspace.mjs';

// Without Nx's project graph, the rule for imports between projects would be skipped.
nx(['show', 'projects'], { quiet: true });

const eslint = new ESLint({ cwd: root });
const results = await eslint.lintFiles(process.argv.length > 2 ? process.argv.slice(2) : '.');
const formatter = await eslint.loadFormatter();
process.stdout.write(await formatter.format(results));
process.exitCode = results.some(({ messages }) => messages.length > 0) ? 1 : 0;
