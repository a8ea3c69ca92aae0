/** `fliperama dive`: plays with people at a terminal, or with answers from a pipe. */
import { problemsOf } from '@fliperama/common';
import { parsePlayers } from '@fliperama/dive-core/internal';
import { freshSeed, type Run } from '../shell/command.ts';
import { UsageError } from '../shell/failure.ts';
import { playAtTerminal } from './at-terminal.ts';
import { playFromPipe } from './from-pipe.ts';
import { openLines } from './lines.ts';

interface Options {
  readonly players?: string;
  readonly air?: number;
  readonly seed?: number;
}

/** Runs the command, and leaves standard input free for whatever comes next. */
export const run: Run<Options> = async (context, { players, air, seed = freshSeed() }) => {
  const options = { players: players === undefined ? undefined : readPlayers(players), air, seed };
  const atTerminal = context.interactive && !context.json;
  const lines = openLines(atTerminal && context.canDraw);
  try {
    await (atTerminal ? playAtTerminal : playFromPipe)(context, lines, options);
  } finally {
    lines.close();
  }
};

function readPlayers(text: string): readonly string[] {
  try {
    return parsePlayers(text);
  } catch (error) {
    throw new UsageError(problemsOf(error));
  }
}
