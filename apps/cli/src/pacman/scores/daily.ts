/** `pacman daily`: the game that everyone has on a day. */
import { checkDay, dayOf } from '@fliperama/common/records';
import { dailySetup } from '@fliperama/pacman-dfa/challenge';
import { nameSettings } from '@fliperama/pacman-dfa/internal/scores';
import type { Run } from '../../shell/command.ts';
import { play } from '../play.ts';
import { canRunFullScreen } from '../terminal/full-screen.ts';
import { recordWords } from '../words/index.ts';

/** Plays it. With no terminal, or under `--json`, it only says what the game is. */
export const run: Run<{ readonly date?: string }> = async (context, flags) => {
  const day = checkDay(flags.date ?? dayOf(new Date()));
  const setup = dailySetup(day);
  if (canRunFullScreen(context) && !context.json) return play(context, setup, {}, { day });
  const settings = nameSettings(setup);
  if (context.json) return context.printJson({ day, seed: setup.seed, ...settings });
  context.print(recordWords[context.lang].daily(day, settings?.mazes.join(', ') ?? ''));
};
