/**
 * Writes the manual's reference pages from the code, and fails on a dead link. With `--check` it
 * writes nothing, and also fails on a page that is stale.
 */
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { buildCli, root } from '../workspace.mjs';
import { commandsPage } from './commands.mjs';
import { elementsPage } from './elements.mjs';
import { deadLinks } from './links.mjs';

const check = process.argv.includes('--check');
const faults = [];

buildCli();
const generated = {
  'docs/reference-commands.md': await commandsPage(),
  'docs/reference-elements.md': elementsPage(),
};
for (const [page, draft] of Object.entries(generated)) {
  const filepath = join(root, page);
  const text = await format(draft, { ...(await resolveConfig(filepath)), filepath });
  if (!check) writeFileSync(filepath, text);
  else if (!existsSync(filepath) || readFileSync(filepath, 'utf8') !== text) {
    faults.push(`${page} is stale. Run \`npm run docs\`.`);
  }
}

const manual = readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.md'))
  .map((file) => join('docs', file));
faults.push(...['README.md', 'CONTRIBUTING.md', ...manual].flatMap(deadLinks));

for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
