/** `pacman`: the game in real time, in the terminal. */
import { FliperamaError, formatNumber, problemMaker } from '@fliperama/common';
import { FRAME_RATE } from '@fliperama/pacman-dfa';
import { words } from '@fliperama/pacman-dfa/words';
import type { Run } from '../shell/command.ts';
import { readOptions, threadAdapter, type GameFlags } from './options.ts';
import { Session } from './session.ts';
import { runClock } from './terminal/clock.ts';
import { Screen } from './terminal/screen.ts';

const problem = problemMaker({
  'needs-terminal': () => ({
    en: 'Playing needs a keyboard and a terminal that can draw. Without them, try "fliperama pacman simulate".',
    'pt-BR':
      'Para jogar é preciso um teclado e um terminal que desenhe. Sem eles, use "fliperama pacman simulate".',
  }),
});

/** Plays until the player quits, and then prints the last game's result. */
export const run: Run<GameFlags> = async (context, flags) => {
  const { lang } = context;
  const options = await readOptions(context, flags);
  if (!context.interactive || !context.canDraw || process.stdin.readableEnded) {
    throw new FliperamaError(problem('needs-terminal'));
  }
  const session = new Session(threadAdapter(), options, lang, Screen.blank);
  const { arbiter } = session;
  try {
    await arbiter.start();
    await playOnScreen(session, context.colors.isColorSupported);
  } finally {
    arbiter.close();
  }

  const { score, level, frame: frames } = arbiter.snapshot();
  const { seed } = session;
  if (context.json)
    return context.printJson({ seed, score, level, frames, digest: arbiter.digest });
  const say = words[lang];
  const result = say.result(formatNumber(score, lang), level);
  if (frames > 0) context.print(`${say.title}: ${result}. ${say.seed}: ${seed}.`);
};

async function playOnScreen(session: Session, colored: boolean): Promise<void> {
  const quit = new AbortController();
  let stale = true;
  const screen = new Screen(colored, {
    key(name) {
      if (name === 'q' || name === 'ctrl-d') quit.abort();
      else session.key(name);
      stale = true;
    },
    disturbed() {
      session.disturbed();
      stale = true;
    },
  });
  const step = async (): Promise<void> => {
    if (await session.step()) stale = true;
  };
  const draw = (): void => {
    if (stale) stale = !screen.show(session.picture());
  };
  await runClock(FRAME_RATE, { step, draw }, quit.signal).finally(screen.close);
}
