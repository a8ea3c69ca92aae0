#!/usr/bin/env node
/** The `fliperama` command. */
import manifest from '../package.json' with { type: 'json' };
import { games } from './games.ts';
import { runProgram } from './shell/program.ts';

await runProgram({ games, version: manifest.version }, process.argv.slice(2));
