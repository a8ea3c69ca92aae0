import { checkCommands } from '@fliperama/testing/cli';
import { assignment } from './commands.ts';
import * as table from './testing/commands.ts';

checkCommands(assignment, table);
