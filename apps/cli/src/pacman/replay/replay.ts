/** `pacman replay`: shows a recorded game again, or in a pipe says how it ends. */
import { FliperamaError, formatNumber } from '@fliperama/common';
import { CHALLENGE_ENDING, findChallenge } from '@fliperama/common/records';
import { parseChallenge } from '@fliperama/pacman-dfa/challenge';
import { GAME } from '@fliperama/pacman-dfa/internal/scores';
import { MAX_REPLAY_BYTES, replayMismatch } from '@fliperama/pacman-dfa/internal';
import { gameWords } from '@fliperama/pacman-dfa/internal/words';
import { parseReplay, playReplay } from '@fliperama/pacman-dfa/replay';
import { existsSync } from 'node:fs';
import type { Run } from '../../shell/command.ts';
import { interruptibly } from '../../shell/exit.ts';
import { readInput } from '../../shell/input.ts';
import { readChallenge } from '../../shell/records.ts';
import { threadAdapter } from '../options.ts';
import { canRunFullScreen, runFullScreen } from '../terminal/full-screen.ts';
import { Screen } from '../terminal/screen.ts';
import { replayWords } from '../words/index.ts';
import { ReplayViewer, clockTime } from './viewer.ts';

/** Plays the file. One that ends otherwise than it says can still be watched, but the command fails. */
export const run: Run<object> = async (context, _, [file = '']) => {
  const { lang } = context;
  const replay = isChallenge(file)
    ? (await readChallenge(GAME, file, parseChallenge)).replay
    : await readInput(file, MAX_REPLAY_BYTES, parseReplay);
  const result = await interruptibly(() => playReplay(replay));
  if (canRunFullScreen(context) && !context.json) {
    await runFullScreen(context, new ReplayViewer(threadAdapter(), replay, lang, Screen.blank));
  }
  const mismatch = replayMismatch(replay, result);
  if (mismatch) throw new FliperamaError({ ...mismatch, file });

  if (context.json) return context.printJson(result);
  const { score, level, frames, seed, digest } = result;
  const ending = gameWords[lang].result(formatNumber(score, lang), level);
  context.print(replayWords[lang].summary(ending, clockTime(frames), seed, digest));
};

/** Whether an argument is a challenge's file, link or code, or the id of a record. */
function isChallenge(argument: string): boolean {
  if (existsSync(argument)) return argument.endsWith(CHALLENGE_ENDING);
  return !!findChallenge(argument) || /^pacman(-[a-z\d]+){2}$/.test(argument);
}
