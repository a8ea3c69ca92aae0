/** Paints the lab's maze: the game, its marks, the judge's findings and a word at a catch. */
import type { GameEvent, Maze } from '@fliperama/pacman-dfa';
import { pageWords } from '../../words/index.ts';
import { Board } from '../../pacman/board/board.ts';
import { write } from '../../pacman/board/lettering.ts';
import type { Pen } from '../../pacman/board/sprites.ts';
import { drawFindings } from '../judge/overlay.ts';
import type { Lab } from '../lab.ts';
import { drawForks } from '../views/forks.ts';

/** The board, made anew each time that the element is put in a page. */
export class MazeRenderer {
  private board?: Board;
  private signal?: AbortSignal;

  /** Takes a frame's events, to show points where they were won. */
  note(events: readonly GameEvent[], frame: number): void {
    this.board?.note(events, frame);
  }

  /** Draws the moment on show, and follows the canvas's size until `signal` aborts. */
  draw(lab: Lab, canvas: HTMLCanvasElement, signal: AbortSignal): void {
    const { game, judge, say, lang } = lab;
    if (signal !== this.signal) this.board = new Board(canvas, (this.signal = signal));
    const { scene } = game.live;
    const captions: Record<string, string> = {
      ready: pageWords[lang].ready,
      dying: say.game.caught,
    };
    // A ghost's colour goes by its name, and a copy of `red` must not be taken for the original.
    const ghosts = scene.now.ghosts.map((ghost, at) => (at === 0 ? { ...ghost, name: '' } : ghost));
    this.board?.draw({
      ...scene,
      now: { ...scene.now, ghosts },
      blend: game.playing ? scene.blend : 1,
      caption: captions[scene.now.stage]?.toUpperCase(),
      overlay: (pen) => {
        drawMarks(pen, scene.maze);
        if (game.showsForks) drawForks(pen, game.reading.tape);
        if (judge.wants.spots) drawFindings(pen, judge.findings, judge.tile);
      },
    });
  }
}

function drawMarks(pen: Pen, { marks }: Maze): void {
  for (const { x, y, letter } of marks) {
    pen.save();
    pen.translate(x, y);
    write(pen, letter, '#b3add6', 1);
    pen.restore();
  }
}
