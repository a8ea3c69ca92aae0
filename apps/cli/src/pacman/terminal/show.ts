/** Runs a game or a replay on the whole screen, in real time. */
import { FRAME_RATE, type Arbiter } from '@fliperama/pacman-dfa';
import type { Context } from '../../shell/context.ts';
import { runClock } from './clock.ts';
import type { Picture } from './picture.ts';
import { Screen, type ScreenListener } from './screen.ts';

/** What is on the screen, and takes the keys. */
export interface Show extends ScreenListener {
  readonly arbiter: Arbiter;
  /** Lets one frame of real time pass. Returns whether anything changed. */
  step(): Promise<boolean>;
  picture(): Picture;
  /** Whether Q is a key of the game for now, and so does not quit. */
  readonly usesQ?: boolean;
}

/** Whether there is a keyboard, and a terminal that can draw. */
export function canShow(context: Context): boolean {
  return context.interactive && context.canDraw && !process.stdin.readableEnded;
}

/** Runs until Q is pressed, and then stops the workers. */
export async function runShow(context: Context, show: Show): Promise<void> {
  try {
    await show.arbiter.start();
    await runOnScreen(show, context.colors.isColorSupported);
  } finally {
    show.arbiter.close();
  }
}

async function runOnScreen(show: Show, colored: boolean): Promise<void> {
  const quit = new AbortController();
  let stale = true;
  const screen = new Screen(colored, {
    key(name) {
      if ((name === 'q' && !show.usesQ) || name === 'ctrl-d') quit.abort();
      else show.key(name);
      stale = true;
    },
    disturbed() {
      show.disturbed();
      stale = true;
    },
  });
  const step = async (): Promise<void> => {
    if (await show.step()) stale = true;
  };
  const draw = (): void => {
    if (stale) stale = !screen.show(show.picture());
  };
  await runClock(FRAME_RATE, { step, draw }, quit.signal).finally(screen.close);
}
