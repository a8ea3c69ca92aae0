/** `npm run test:game -- <scope>`: tests all that one team owns: its rules, elements and commands. */
import { install, nx, projects, scopes } from './workspace.mjs';

const asked = process.argv[2];
const found = projects().find(({ name, scope }) =>
  [name, scope, name.replace('cli-', '')].includes(asked),
);
if (!found) {
  console.error(`Usage: npm run test:game -- <${scopes().join('|')}>`);
  process.exit(2);
}

install();
nx(['run-many', '-t', 'test', `--projects=tag:scope:${found.scope}`, ...process.argv.slice(3)]);
