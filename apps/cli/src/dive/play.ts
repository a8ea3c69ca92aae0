/** `fliperama dive`: plays with people at a terminal, or with answers from a pipe. */
import { defineProblems, freshSeed, problemsOf } from '@fliperama/common';
import { startDive, type DiveOptions } from '@fliperama/dive-core';
import { checkRules, parseAssist, parsePlayers, type Assist } from '@fliperama/dive-core/internal';
import type { Run } from '../shell/command.ts';
import { UsageError } from '../shell/failure.ts';
import { noteInput } from '../shell/input.ts';
import { outliveReader } from '../shell/streams.ts';
import { playAtTerminal } from './at-terminal.ts';
import { playFromPipe } from './from-pipe.ts';
import { openLines } from './lines.ts';
import { Match } from './match.ts';
import type { OnlineFlags } from './online/play.ts';
import { keepRecord } from './records/keep.ts';
import { resume } from './resume.ts';
import { SaveFile } from './save-file.ts';
import { commandProblems, onlineProblems } from './words/index.ts';

interface Flags extends OnlineFlags {
  readonly players?: string;
  readonly seed?: number;
  readonly assist?: string;
  readonly resume?: string;
}

const problem = defineProblems(commandProblems);

/** Runs the command, and leaves standard input free for whatever comes next. */
export const run: Run<Flags> = async (context, flags, args) => {
  if (flags.join !== undefined || flags.hostOn !== undefined)
    return (await import('./online/play.ts')).run(context, flags, args);
  const stray = ['name', 'watch', 'clock'].find((flag) => flag in flags);
  if (stray) throw new UsageError(defineProblems(onlineProblems)('needs-table', stray));
  const { assist, ...given } = readFlags(flags);
  const resumed = flags.resume === undefined ? undefined : await resume(flags.resume, given, flags);
  const options = { ...given, seed: given.seed ?? freshSeed() };
  const file =
    flags.save === undefined ? undefined : new SaveFile(flags.save, { force: flags.force });
  // A save that came through standard input has left no answers there.
  const drained = flags.resume === '-';
  const atTerminal = context.interactive && !context.json && !drained;
  const lines = drained ? undefined : openLines(atTerminal && context.canDraw);
  try {
    if (lines && atTerminal) {
      const keep = (match: Match): Promise<boolean> => keepRecord(context, match);
      return await playAtTerminal(context, lines, { options, assist, file, resumed, keep });
    }
    const match = resumed ?? (await Match.start(options, file));
    noteInput('-');
    const checkLoss =
      file && match.file?.takeOver(match.record, (loss) => context.report('warning', [loss]));
    // Every answer must reach the save, even if nobody reads the story any more.
    if (match.file && !process.stdin.isTTY) outliveReader();
    await playFromPipe(context, lines, match, assist).finally(checkLoss);
  } finally {
    lines?.close();
  }
};

function readFlags({
  players,
  rules,
  air,
  seed,
  save,
  assist = 'all',
}: Flags): DiveOptions & { assist: Assist } {
  if (save === '-' || save === '') throw new UsageError(problem('save-needs-file'));
  try {
    const options = {
      players: players === undefined ? undefined : parsePlayers(players),
      rules: rules === undefined ? undefined : checkRules(rules),
      air,
      seed,
    };
    // Some flags are wrong only together, as with one diver under board rules.
    startDive(options);
    return { ...options, assist: parseAssist(assist) };
  } catch (error) {
    throw new UsageError(problemsOf(error));
  }
}
