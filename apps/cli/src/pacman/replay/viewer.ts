/** A replay at the terminal: what the keys do, and what is on the screen. */
import { formatNumber, type Lang } from '@fliperama/common';
import {
  Arbiter,
  FRAME_RATE,
  type Checkpoint,
  type MoverAdapter,
  type Replay,
} from '@fliperama/pacman-dfa';
import { gameWords } from '@fliperama/pacman-dfa/internal/words';
import type { FullScreenApp } from '../terminal/full-screen.ts';
import type { Picture } from '../terminal/picture.ts';
import { GameView, fits } from '../view/game-view.ts';
import { replayWords } from '../words/index.ts';

const SPEEDS = { least: 0.25, most: 16 };
const SEEK_FRAMES = 5 * FRAME_RATE;
/** A long way to go is covered over several steps, so that keys are still heard. */
const FRAMES_PER_STEP = 60;

/** A number of frames as minutes and seconds. */
export function clockTime(frames: number): string {
  const seconds = Math.floor(frames / FRAME_RATE);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Shows one replay, which can be paused, sped up and wound either way. */
export class ReplayViewer implements FullScreenApp {
  readonly arbiter: Arbiter;
  private readonly replay: Replay;
  private readonly lang: Lang;
  private readonly blank: () => Picture;
  private readonly view: GameView;
  /** One for each `SEEK_FRAMES` that has been seen. */
  private readonly checkpoints: Checkpoint[] = [];
  private frame = 0;
  /** The frame that should be on the screen. It has a fraction in slow motion. */
  private wanted = 0;
  private speed = 1;
  private paused = false;

  /** `blank` gives an empty picture as large as the window is now. */
  constructor(adapter: MoverAdapter, replay: Replay, lang: Lang, blank: () => Picture) {
    this.replay = replay;
    this.lang = lang;
    this.blank = blank;
    this.arbiter = new Arbiter(adapter, replay.setup);
    this.arbiter.watch(replay);
    this.view = new GameView(this.arbiter);
    this.checkpoints.push(this.arbiter.checkpoint());
    this.paused = !this.visible;
  }

  key(name: string): void {
    if (this.arbiter.over && (name === 'enter' || name === 'space')) {
      this.wanted = 0;
      this.paused = false;
    } else if (['p', 'space', 'enter'].includes(name)) this.paused = !this.paused || !this.visible;
    else if (['up', '+', '='].includes(name)) this.speed = Math.min(SPEEDS.most, this.speed * 2);
    else if (['down', '-'].includes(name)) this.speed = Math.max(SPEEDS.least, this.speed / 2);
    else if (name === 'left' || name === 'right')
      this.seek(name === 'left' ? -SEEK_FRAMES : SEEK_FRAMES);
    else if (name === ',' || name === '.') {
      this.paused = true;
      this.seek(name === ',' ? -1 : 1);
    }
  }

  disturbed(): void {
    this.paused = true;
  }

  async step(): Promise<boolean> {
    const { arbiter, checkpoints, frame: before } = this;
    if (!this.paused) this.seek(this.speed);
    const wanted = Math.floor(this.wanted);
    const back = wanted < this.frame ? checkpoints[Math.floor(wanted / SEEK_FRAMES)] : undefined;
    if (back) {
      arbiter.restore(back);
      this.frame = back.frame;
    }
    const last = back ? wanted : Math.min(wanted, this.frame + FRAMES_PER_STEP);
    while (this.frame < last && !arbiter.over) {
      this.view.note(await arbiter.step(), ++this.frame);
      if (this.frame === checkpoints.length * SEEK_FRAMES) checkpoints.push(arbiter.checkpoint());
    }
    if (arbiter.over && this.wanted > this.frame) this.wanted = this.frame;
    return this.frame !== before;
  }

  picture(): Picture {
    const { lang, replay } = this;
    const say = replayWords[lang];
    const now = this.arbiter.snapshot();
    const result = gameWords[lang].result(formatNumber(now.score, lang), now.level);
    const banner = this.arbiter.over ? [say.end.toUpperCase(), result, say.again] : undefined;
    const pace = this.paused ? say.paused : `×${formatNumber(this.speed, lang)}`;
    const status = [pace, `${clockTime(now.frame)}/${clockTime(replay.frames)}`] as const;
    const picture = this.blank();
    this.view.draw(picture, now, { lang, best: replay.score, keys: [status, ...say.keys], banner });
    return picture;
  }

  private get visible(): boolean {
    return fits(this.arbiter.maze, this.replay.setup.ghosts.length, this.blank());
  }

  private seek(frames: number): void {
    this.wanted = Math.max(0, Math.min(this.replay.frames, this.wanted + frames));
  }
}
