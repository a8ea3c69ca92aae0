/** Paints the lab's maze: the game, the judge's findings and a word when Pac-Man is caught. */
import type { GameEvent } from '@fliperama/pacman-dfa';
import { words } from '@fliperama/pacman-dfa/words';
import { Board } from '../../pacman/board/board.ts';
import type { Pen } from '../../pacman/board/sprites.ts';
import { drawFindings } from '../judge/overlay.ts';
import type { Lab } from '../lab.ts';

/** The board, made anew each time that the element is put in a page. */
export class Screen {
  private board?: Board;
  private signal?: AbortSignal;

  /** Takes a frame's events, to show points where they were won. */
  note(events: readonly GameEvent[], frame: number): void {
    this.board?.note(events, frame);
  }

  /** Draws the moment on show, and follows the canvas's size until `signal` aborts. */
  draw({ stage, judge, say, lang }: Lab, canvas: HTMLCanvasElement, signal: AbortSignal): void {
    if (signal !== this.signal) this.board = new Board(canvas, (this.signal = signal));
    const { scene } = stage.live;
    const captions: Record<string, string> = { ready: words[lang].ready, dying: say.game.caught };
    const overlay = (pen: Pen): void => drawFindings(pen, judge.findings, judge.tile);
    this.board?.draw({
      ...scene,
      // The built-in names have their colours. Without one, the student's ghost has its own.
      now: {
        ...scene.now,
        ghosts: scene.now.ghosts.map((ghost, at) => (at === 0 ? { ...ghost, name: '' } : ghost)),
      },
      blend: stage.playing ? scene.blend : 1,
      caption: captions[scene.now.stage]?.toUpperCase(),
      overlay: judge.wants.spots ? overlay : undefined,
    });
  }
}
