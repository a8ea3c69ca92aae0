/** npm's `prepare` step: builds the command, so that the root can be packed or installed from git. */
import { buildCli, install } from './workspace.mjs';

install();
buildCli();
