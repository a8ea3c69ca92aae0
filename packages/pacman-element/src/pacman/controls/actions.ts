/** Turns what the player does into commands for the session. */
import { pickFile } from '@fliperama/element-kit';
import type { Direction } from '@fliperama/pacman-dfa';
import type { Host } from '../host.ts';
import type { LiveSession } from '../live-game.ts';
import { enginePart } from '../parts.ts';
import type { Controls } from './controls.ts';
import { keyListener, swipeListener } from './steering.ts';

/** An element's controls. */
export function makeControls(host: Host): Controls {
  const { element, session, parts } = host;
  const focus = (): void => {
    const cabinet = element.renderRoot.querySelector<HTMLElement>('.cabinet');
    cabinet?.focus({ preventScroll: true });
    cabinet?.scrollIntoView({ block: 'nearest' });
  };
  /** Acts at once if there is a session, and else once the rules are fetched. */
  const whenReady = (act: (session: LiveSession) => void): void => {
    const ready = session();
    if (ready) act(ready);
    else void host.settled().then((later) => later && act(later));
  };
  /** Acts once a part is here, and shows what goes wrong. */
  const using = <Part>(
    part: Promise<Part>,
    act: (part: Part) => void | Promise<void>,
  ): Promise<void> => part.then(act).catch(host.fail);
  const open = (file: File): Promise<void> => {
    element.pause();
    return using(parts.load(enginePart), (it) => it.openReplay(host, file));
  };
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
    focus,
    open,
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
      if (element.replay) element.replay = undefined;
      else session()?.showTitle();
    },
    choose: (difficulty) => (element.difficulty = difficulty),
    watch: (mover) => {
      if (host.inspector) host.inspector.watched = mover;
      element.requestUpdate();
    },
    openReplay: () => pickFile('.json', open),
    saveReplay: () => using(parts.load(enginePart), (it) => it.saveReplay(host)),
    share: () => using(host.loadArcade(), (it) => it.share()),
    fullScreen: () => using(host.loadArcade(), (it) => it.toggleFullScreen()),
  };
}
