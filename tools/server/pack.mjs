/** npm's `prepack` step for the server: builds it, and copies the built site into its package. */
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { install, nx, root } from '../workspace.mjs';

install();
nx(['run-many', '-t', 'build', '--projects=site,server'], { quiet: true });
const copy = join(root, 'apps/server/site');
rmSync(copy, { recursive: true, force: true });
cpSync(join(root, 'apps/site/dist'), copy, { recursive: true });
