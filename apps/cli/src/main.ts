#!/usr/bin/env node
/** The `fliperama` command. */
import { games } from './games.ts';
import { runProgram } from './shell/program.ts';

await runProgram(games, process.argv.slice(2));
