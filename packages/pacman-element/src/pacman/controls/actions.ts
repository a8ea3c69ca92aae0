/** Turns what the player does into commands for the session. */
import type { Difficulty, Direction } from '@fliperama/pacman-dfa';
import type { LiveSession } from '../live-game.ts';
import { keyListener, swipeListener, type Steer } from './steering.ts';

/** What only the element can do, since it concerns its settings or its page. */
export interface ElementActions {
  readonly choose: (difficulty: Difficulty) => void;
  /** Shows a mover's diagram. */
  readonly watch: (mover: number) => void;
  readonly saveReplay: () => void;
  readonly openReplay: () => void;
  /** Leaves a game or a replay for the title card. */
  readonly quit: () => void;
}

/** What the player can do. */
export interface Controls extends ElementActions {
  /** Pauses, or else plays. */
  readonly toggle: () => void;
  readonly demo: () => void;
  readonly steer: Steer;
  readonly key: (event: KeyboardEvent) => void;
  readonly swipe: (event: PointerEvent) => void;
}

/**
 * The controls. `focus` moves the focus to the cabinet, before a button vanishes with it. `whenReady`
 * acts at once if there is a session, and else once the rules are fetched.
 */
export function makeControls(
  session: () => LiveSession | undefined,
  focus: () => void,
  whenReady: (act: (session: LiveSession) => void) => void,
  actions: ElementActions,
): Controls {
  const playing = (): boolean => session()?.mode === 'playing';
  const pause = (): boolean => {
    const wasPlaying = playing();
    session()?.pause();
    return wasPlaying;
  };
  const toggle = (): void => {
    if (playing()) return session()?.pause();
    focus();
    whenReady((it) => it.proceed());
  };
  const steer = (direction: Direction): void => {
    // A player who has just lost is still pressing directions.
    if (session()?.mode === 'over') return;
    if (!playing()) focus();
    whenReady((it) => it.steer(direction));
  };
  return {
    ...actions,
    toggle,
    steer,
    key: keyListener({ steer, toggle, pause }),
    swipe: swipeListener((direction) => session()?.steered && steer(direction)),
    demo: () => {
      focus();
      whenReady((it) => it.begin(true));
    },
    quit: () => {
      focus();
      actions.quit();
    },
  };
}
