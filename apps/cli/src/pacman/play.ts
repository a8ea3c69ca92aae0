/** `pacman`: the game in real time, in the terminal. */
import { FliperamaError, formatNumber, defineProblems, problemsOf } from '@fliperama/common';
import { gameWords } from '@fliperama/pacman-dfa/internal/words';
import type { GameOptions } from '@fliperama/pacman-dfa';
import { isatty } from 'node:tty';
import type { Context } from '../shell/context.ts';
import type { Run } from '../shell/command.ts';
import { onExit } from '../shell/exit.ts';
import { KeyboardGame } from './keyboard-game.ts';
import { readOptions, threadAdapter, type GameFlags } from './options.ts';
import { openRecording, type RecordFlags } from './replay/record.ts';
import { Scoreboard, type Contest } from './scores/scoreboard.ts';
import { canRunFullScreen, runFullScreen } from './terminal/full-screen.ts';
import { Screen } from './terminal/screen.ts';
import { playProblems } from './words/index.ts';

const problem = defineProblems(playProblems);

/** Plays until the player quits, and then prints the last game's result. */
export const run: Run<GameFlags> = async (context, flags) =>
  play(context, await readOptions(context, flags), flags);

/** Plays any kind of game: with a `contest`, a daily or a challenge. */
export async function play(
  context: Context,
  options: GameOptions,
  flags: RecordFlags,
  contest: Contest = {},
): Promise<void> {
  const { lang } = context;
  if (!canRunFullScreen(context)) throw new FliperamaError(problem('needs-terminal'));
  const record = openRecording(context, flags, { played: true });
  const scores = new Scoreboard(context, contest);
  const game = new KeyboardGame(threadAdapter(), options, lang, Screen.blank, scores);
  const { arbiter } = game;
  const save = (): void => {
    game.saveScore();
    scores.reportProblems();
    record?.(game.lastPlayed());
  };
  // Ctrl-C, a closed window and a failure all end the process, and must save the game too.
  let unsaved = true;
  onExit(() => {
    try {
      if (!unsaved) return;
      save();
      if (!context.json && isatty(1)) scores.printEnding();
    } catch (error) {
      context.report('error', problemsOf(error));
    }
  });
  await runFullScreen(context, game);
  unsaved = false;
  save();

  const { score, level, frame: frames } = arbiter.snapshot();
  const { seed } = game;
  if (context.json)
    return context.printJson({ seed, score, level, frames, digest: arbiter.digest });
  const say = gameWords[lang];
  const result = say.result(formatNumber(score, lang), level);
  if (frames > 0) context.print(`${say.title}: ${result}. ${say.seed}: ${seed}.`);
  scores.printEnding();
}
