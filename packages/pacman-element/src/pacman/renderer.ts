/** Gives a session its picture. */
import type { Lang } from '@fliperama/common';
import type { GameEvent, Snapshot } from '@fliperama/pacman-dfa';
import { pageWords } from '../words/index.ts';
import { Board } from './board/board.ts';
import { paintPortraits } from './board/movers.ts';
import type { SessionView } from './title.ts';

/** Paints an element's canvases, which its template leaves blank. */
export class Renderer {
  private board?: Board;

  /** Finds the maze's canvas, and keeps it until `signal` aborts. */
  attach(root: ParentNode, signal: AbortSignal): void {
    const canvas = root.querySelector('canvas');
    if (this.board || !canvas || signal.aborted) return;
    this.board = new Board(canvas, signal);
    signal.addEventListener('abort', () => (this.board = undefined));
  }

  /** Shows a frame's points. */
  note(events: readonly GameEvent[], now: Snapshot): void {
    this.board?.note(events, now.frame);
  }

  /** Draws the maze, and with a `root` the movers' portraits too. */
  draw({ live: { scene }, mode }: SessionView, lang: Lang, root?: ParentNode): void {
    const ready = mode === 'playing' && scene.now.stage === 'ready';
    this.board?.draw({
      ...scene,
      caption: ready ? pageWords[lang].ready.toUpperCase() : undefined,
    });
    if (root) paintPortraits(root.querySelectorAll('.movers canvas'), scene.now);
  }
}
