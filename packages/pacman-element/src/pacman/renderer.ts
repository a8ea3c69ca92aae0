/** Gives a session its picture and its sound. */
import type { Lang } from '@fliperama/common';
import type { Sound } from '@fliperama/element-kit';
import type { GameEvent, Snapshot } from '@fliperama/pacman-dfa';
import { pageWords } from '../words/index.ts';
import { Board } from './board/board.ts';
import { paintPortraits } from './board/movers.ts';
import { sounds } from './sounds.ts';
import type { SessionView } from './title.ts';

/** Paints an element's canvases, which its template leaves blank. */
export class Renderer {
  private readonly sound: Sound;
  private board?: Board;

  constructor(sound: Sound) {
    this.sound = sound;
  }

  /** Finds the maze's canvas, and keeps it until `signal` aborts. */
  attach(root: ParentNode, signal: AbortSignal): void {
    const canvas = root.querySelector('canvas');
    if (this.board || !canvas || signal.aborted) return;
    this.board = new Board(canvas, signal);
    signal.addEventListener('abort', () => (this.board = undefined));
  }

  /** Plays a frame's sounds, and shows its points. */
  note(events: readonly GameEvent[], now: Snapshot): void {
    this.board?.note(events, now.frame);
    for (const { type } of events) {
      const notes = sounds[type];
      if (notes) this.sound.play(notes);
    }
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
