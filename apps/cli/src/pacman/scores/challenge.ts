/** `pacman challenge`: a friend's game, against their score. */
import { formatNumber } from '@fliperama/common';
import { modeName, modeOf, parseChallenge } from '@fliperama/pacman-dfa/challenge';
import { GAME, describeSetup } from '@fliperama/pacman-dfa/internal/scores';
import { gameWords } from '@fliperama/pacman-dfa/internal/words';
import type { Run } from '../../shell/command.ts';
import { readChallenge } from '../../shell/records.ts';
import { play } from '../play.ts';
import { canRunFullScreen } from '../terminal/full-screen.ts';
import { recordWords } from '../words/index.ts';

/** Plays it. With no terminal, or under `--json`, it only says what the friend's turns score. */
export const run: Run<object> = async (context, _flags, [link = '']) => {
  const { lang } = context;
  const challenge = await readChallenge(GAME, link, parseChallenge);
  const { level, replay } = challenge;
  const { setup, score, frames, digest } = replay;
  if (canRunFullScreen(context) && !context.json) return play(context, setup, {}, { challenge });
  if (context.json) {
    const mode = modeOf(setup);
    const facts = { seed: setup.seed, score, level, frames, digest };
    return context.printJson({ ...facts, mode: mode ? modeName(mode) : null });
  }
  const result = gameWords[lang].result(formatNumber(score, lang), level);
  context.print(recordWords[lang].theirs(result, describeSetup(setup, lang)));
};
