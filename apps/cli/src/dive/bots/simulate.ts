/** `dive simulate`: a tournament between bots, on a pool of workers. */
import { freshSeed, problemsOf } from '@fliperama/common';
import type { Rules } from '@fliperama/dive-core';
import { parsePlayers, simulateOn, type Batch, type Tally } from '@fliperama/dive-core/internal';
import { WorkerError } from '@fliperama/workers';
import { nodeAdapter } from '@fliperama/workers/node';
import { availableParallelism } from 'node:os';
import { workerScript, type Run } from '../../shell/command.ts';
import { UsageError } from '../../shell/failure.ts';
import { placeInModule } from '../../shell/module.ts';
import { withProgress } from '../../shell/progress.ts';
import { reportWords } from '../words/index.ts';
import { loadBots } from './load.ts';
import { tournamentLines } from './standings.ts';

interface Flags {
  readonly players?: string;
  readonly games: number;
  readonly rules?: Rules;
  readonly air?: number;
  readonly seed?: number;
  readonly workers?: number;
}

/** A worker with `bot:optimal` holds a table of its own, so a large machine is not filled unasked. */
const MOST_DEFAULT_WORKERS = 8;

/** Plays the tournament, and prints the standings. */
export const run: Run<Flags> = async (context, flags) => {
  const { games, rules, air, seed = freshSeed() } = flags;
  const players = readPlayers(flags.players ?? 'bot:careful,bot:greedy');
  const workers = flags.workers ?? Math.min(availableParallelism(), MOST_DEFAULT_WORKERS);
  // Loading them here too refuses a broken bot before any worker starts.
  const bots = await loadBots(players, seed);
  const adapter = nodeAdapter<Batch, Tally[]>(workerScript('dive-tournament'));
  const result = await withProgress(reportWords[context.lang].playing, (onProgress) =>
    simulateOn(adapter, workers, { players, games, rules, air, seed, bots, onProgress }),
  ).catch((error: unknown) => {
    throw error instanceof WorkerError ? placeInModule(error, error.cause) : error;
  });
  if (context.json) context.printJson(result);
  else context.print(tournamentLines(result, context).join('\n'));
};

function readPlayers(text: string): readonly string[] {
  try {
    return parsePlayers(text);
  } catch (error) {
    throw new UsageError(problemsOf(error));
  }
}
