/** A person's games at the terminal: what the keys do, and what is on the screen. */
import { formatNumber, freshSeed, type Lang } from '@fliperama/common';
import {
  Arbiter,
  builtInMaze,
  type Direction,
  type GameOptions,
  type MoverAdapter,
  type Replay,
} from '@fliperama/pacman-dfa';
import { gameWords } from '@fliperama/pacman-dfa/internal/words';
import type { Picture } from './terminal/picture.ts';
import type { Show } from './terminal/show.ts';
import { GameView, fits } from './view/game-view.ts';
import { playWords } from './words/index.ts';

const STEERING = new Map<string, Direction>([
  ['up', 'up'],
  ['left', 'left'],
  ['down', 'down'],
  ['right', 'right'],
  ['w', 'up'],
  ['a', 'left'],
  ['s', 'down'],
  ['d', 'right'],
  ['z', 'up'],
  ['q', 'left'],
]);

/** One game after another, on the same workers. */
export class Session implements Show {
  readonly arbiter: Arbiter;
  /** The seed of the current game. */
  seed = 0;
  private readonly options: GameOptions;
  private readonly lang: Lang;
  private readonly blank: () => Picture;
  private view: GameView;
  private mode: 'waiting' | 'playing' | 'paused' = 'waiting';
  private best = 0;
  /** A terminal sends letters, not places: Z for up is the only sign of an AZERTY keyboard. */
  private azerty = false;
  private earlier?: Replay;

  /** `blank` gives an empty picture as large as the window is now. */
  constructor(adapter: MoverAdapter, options: GameOptions, lang: Lang, blank: () => Picture) {
    this.options = options;
    this.lang = lang;
    this.blank = blank;
    this.arbiter = new Arbiter(adapter, options);
    this.view = this.newGame();
  }

  /** On AZERTY, Q lies where A does on QWERTY. It steers a game that runs, and quits any other. */
  get usesQ(): boolean {
    return this.azerty && this.mode === 'playing' && !this.arbiter.over;
  }

  /** Takes a key, by the name that `KeyReader` gives it. */
  key(name: string): void {
    if (['z', 'w', 'a'].includes(name)) this.azerty = name === 'z';
    const direction = STEERING.get(name);
    const toggles = ['p', 'space', 'enter'].includes(name);
    if (this.arbiter.over) {
      // Arrows do nothing here: a player who has just lost is still pressing them.
      if (name !== 'enter' && name !== 'space') return;
      this.view = this.newGame();
    } else if (toggles && this.mode === 'playing') {
      this.mode = 'paused';
      return;
    } else if (!toggles && !direction) return;
    if (this.mode !== 'playing' && !this.visible) return;
    this.mode = 'playing';
    if (direction) this.arbiter.press(direction);
  }

  /** Pauses a game under way; one that has not begun takes the maze that suits the window now. */
  disturbed(): void {
    if (this.mode === 'waiting') this.view = this.newGame();
    else this.mode = 'paused';
  }

  /** Plays a frame, unless the game is at rest. Returns whether it did. */
  async step(): Promise<boolean> {
    if (this.mode !== 'playing' || this.arbiter.over) return false;
    const events = await this.arbiter.step();
    const { frame, score } = this.arbiter.snapshot();
    this.view.note(events, frame);
    this.best = Math.max(this.best, score);
    return true;
  }

  /** The screen as it should be now. */
  picture(): Picture {
    const { lang, best } = this;
    const say = gameWords[lang];
    const now = this.arbiter.snapshot();
    const result = say.result(formatNumber(now.score, lang), now.level);
    const banners = {
      waiting: [playWords[lang].start],
      playing: undefined,
      paused: [say.paused.toUpperCase(), playWords[lang].resume],
      over: [say.gameOver.toUpperCase(), result, playWords[lang].again],
    };
    const banner = banners[this.arbiter.over ? 'over' : this.mode];
    const picture = this.blank();
    const keys = this.azerty ? playWords[lang].azertyKeys : playWords[lang].keys;
    this.view.draw(picture, now, { lang, best, keys, banner });
    return picture;
  }

  /** The latest game in which a frame was played. */
  lastPlayed(): Replay | undefined {
    const replay = this.arbiter.record();
    return replay.frames > 0 ? replay : this.earlier;
  }

  private get visible(): boolean {
    return this.canShow(this.arbiter.maze);
  }

  private canShow(maze: Arbiter['maze']): boolean {
    return fits(maze, this.arbiter.snapshot().ghosts.length, this.blank());
  }

  private newGame(): GameView {
    const full = builtInMaze('full');
    const maze = this.options.maze ?? (this.canShow(full) ? full : builtInMaze('compact'));
    this.earlier = this.lastPlayed();
    this.seed = this.options.seed ?? freshSeed();
    this.arbiter.newGame({ ...this.options, maze, seed: this.seed });
    this.mode = 'waiting';
    return new GameView(maze);
  }
}
