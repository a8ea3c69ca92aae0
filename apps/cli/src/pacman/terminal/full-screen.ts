/** Runs a game or a replay on the whole screen, in real time. */
import { FRAME_RATE, type Arbiter } from '@fliperama/pacman-dfa';
import { setTimeout } from 'node:timers/promises';
import type { Context } from '../../shell/context.ts';
import type { Picture } from './picture.ts';
import { Screen, type ScreenListener } from './screen.ts';

/** After a longer stall the game goes on from where it was, and does not race to catch up. */
const MAX_LAG_MS = 100;

/** What is on the screen, and takes the keys. */
export interface FullScreenApp extends ScreenListener {
  readonly arbiter: Arbiter;
  /** Lets one frame of real time pass. Returns whether anything changed. */
  step(): Promise<boolean>;
  picture(): Picture;
  /** Whether Q is a key of the game for now, and so does not quit. */
  readonly usesQ?: boolean;
}

/** Whether there is a keyboard, and a terminal that can draw. */
export function canRunFullScreen(context: Context): boolean {
  return context.interactive && context.canDraw && !process.stdin.readableEnded;
}

/** Runs until Q is pressed, and then stops the workers. */
export async function runFullScreen(context: Context, app: FullScreenApp): Promise<void> {
  try {
    await app.arbiter.start();
    await runOnScreen(app, context.colors.isColorSupported);
  } finally {
    app.arbiter.close();
  }
}

async function runOnScreen(app: FullScreenApp, colored: boolean): Promise<void> {
  const quit = new AbortController();
  let stale = true;
  const screen = new Screen(colored, {
    key(name) {
      if ((name === 'q' && !app.usesQ) || name === 'ctrl-d') quit.abort();
      else app.key(name);
      stale = true;
    },
    disturbed() {
      app.disturbed();
      stale = true;
    },
  });
  try {
    let due = performance.now();
    while (!quit.signal.aborted) {
      const now = performance.now();
      for (due = Math.max(due, now - MAX_LAG_MS); due <= now; due += 1000 / FRAME_RATE) {
        if (await app.step()) stale = true;
      }
      if (stale) stale = !screen.show(app.picture());
      await setTimeout(Math.max(1, Math.ceil(due - performance.now())));
    }
  } finally {
    screen.close();
  }
}
