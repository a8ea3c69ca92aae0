#!/usr/bin/env node
/** The `fliperama` command. */
import { games } from './games.ts';
import { handleExits } from './shell/exit.ts';
import { runProgram } from './shell/program.ts';

handleExits();
await runProgram(games, process.argv.slice(2));
