/** A person's games at the terminal: what the keys do, and what is on the screen. */
import { formatNumber, freshSeed, type Lang } from '@fliperama/common';
import {
  Arbiter,
  builtInMaze,
  type Direction,
  type GameOptions,
  type Maze,
  type MoverAdapter,
  type Replay,
} from '@fliperama/pacman-dfa';
import { Session, fullSetup } from '@fliperama/pacman-dfa/internal';
import { gameWords } from '@fliperama/pacman-dfa/internal/words';
import type { Scoreboard } from './scores/scoreboard.ts';
import type { FullScreenApp } from './terminal/full-screen.ts';
import type { Picture } from './terminal/picture.ts';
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

/** The keys and the picture of a session. */
export class KeyboardGame implements FullScreenApp {
  readonly arbiter: Arbiter;
  /** The seed of the current game. */
  seed = 0;
  private readonly session: Session;
  private readonly options: GameOptions;
  private readonly lang: Lang;
  private readonly blank: () => Picture;
  private readonly scores?: Scoreboard;
  private view: GameView;
  /** A terminal sends letters, not places: Z for up is the only sign of an AZERTY keyboard. */
  private azerty = false;
  private earlier?: Replay;

  /** `blank` gives an empty picture as large as the window is now. Without `scores`, none is kept. */
  constructor(
    adapter: MoverAdapter,
    options: GameOptions,
    lang: Lang,
    blank: () => Picture,
    scores?: Scoreboard,
  ) {
    this.options = options;
    this.lang = lang;
    this.blank = blank;
    this.scores = scores;
    this.arbiter = new Arbiter(adapter, options);
    this.session = new Session(this.arbiter, { setup: fullSetup(options) }, () => this.seed);
    this.view = this.newGame();
  }

  /** On AZERTY, Q lies where A does on QWERTY. It steers a game that runs, and quits any other. */
  get usesQ(): boolean {
    return this.azerty && this.session.steered;
  }

  /** Takes a key, by the name that `KeyReader` gives it. */
  key(name: string): void {
    const { session } = this;
    if (['z', 'w', 'a'].includes(name)) this.azerty = name === 'z';
    const direction = STEERING.get(name);
    const toggles = ['p', 'space', 'enter'].includes(name);
    if (session.mode === 'over') {
      // Arrows do nothing here: a player who has just lost is still pressing them.
      if (name !== 'enter' && name !== 'space') return;
      this.view = this.newGame();
    } else if (toggles && session.steered) return session.pause();
    if (!session.steered && !this.fits(this.arbiter.maze)) return;
    if (direction) session.steer(direction);
    else if (toggles) session.proceed();
  }

  /** Pauses a game under way; one that has not begun takes the maze that suits the window now. */
  disturbed(): void {
    if (this.session.mode === 'title') this.view = this.newGame();
    else this.session.pause();
  }

  /** Plays a frame, unless the game is at rest. Returns whether it did. */
  async step(): Promise<boolean> {
    if (!this.session.steered) return false;
    this.scores?.begin();
    const events = await this.arbiter.step();
    const { frame, score } = this.arbiter.snapshot();
    this.view.note(events, frame);
    this.session.noteFrame(score);
    const stops = ['death', 'level-cleared', 'game-over'];
    if (events.some(({ type }) => stops.includes(type))) this.saveScore();
    // The next maze of a tour may need a larger window.
    if (events.some(({ type }) => type === 'ready') && !this.fits(this.arbiter.maze)) {
      this.session.pause();
    }
    return true;
  }

  /** The screen as it should be now. */
  picture(): Picture {
    const { lang, scores } = this;
    const { mode } = this.session;
    const best = Math.max(this.session.best, scores?.best ?? 0);
    const say = { ...gameWords[lang], ...playWords[lang] };
    const now = this.arbiter.snapshot();
    const result = say.result(formatNumber(now.score, lang), now.level);
    const banners = {
      title: [...(scores?.introduce() ?? []), say.start],
      playing: undefined,
      paused: [say.paused.toUpperCase(), say.resume],
      over: [say.gameOver.toUpperCase(), result, ...(scores?.judge(now.score) ?? []), say.again],
    };
    const picture = this.blank();
    const keys = this.azerty ? say.azertyKeys : say.keys;
    this.view.draw(picture, now, {
      lang,
      best,
      target: scores?.target,
      keys,
      banner: banners[mode],
    });
    return picture;
  }

  /** Brings the record of the current game up to date. */
  saveScore(): void {
    this.scores?.save(this.arbiter.record(), this.arbiter.snapshot().level);
  }

  /** The latest game in which a frame was played. */
  lastPlayed(): Replay | undefined {
    const replay = this.arbiter.record();
    return replay.frames > 0 ? replay : this.earlier;
  }

  private fits(maze: Maze): boolean {
    return fits(maze, this.arbiter.snapshot().ghosts.length, this.blank());
  }

  private newGame(): GameView {
    const full = builtInMaze('full');
    const usual = this.fits(full) ? full : builtInMaze('compact');
    const maze = this.options.maze ?? (this.options.tour ? undefined : usual);
    this.earlier = this.lastPlayed();
    this.seed = this.options.seed ?? freshSeed();
    this.session.showTitle({ setup: fullSetup({ ...this.options, maze, seed: this.seed }) });
    this.scores?.prepare(this.session.choice.setup);
    return new GameView(this.arbiter);
  }
}
