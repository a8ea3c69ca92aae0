/** Puts screens on the terminal. */
import type { Assist } from '@fliperama/dive-core/internal';
import type { Context } from '../shell/context.ts';
import { terminalSize, textWidth } from '../shell/wrap.ts';
import type { Lines } from './lines.ts';
import { drawScreen, type Moment } from './screen.ts';
import { terminalWords } from './words/index.ts';

/** Starts a screen in place of the last. */
export const CLEAR_SCREEN = '\x1b[H\x1b[J';

/** Moves what is on the screen into the scrollback, where clearing cannot erase it. */
export function keepScrollback({ canDraw, print }: Context): void {
  if (canDraw) print('\n'.repeat(Math.max(0, terminalSize().rows - 2)));
}

/** Each screen replaces the last, or follows it where the cursor cannot move. */
export class Display {
  private readonly context: Context;
  private readonly lines: Lines;
  private readonly assist?: Assist;
  private pages: string[][] = [];
  private page = 0;

  constructor(context: Context, lines: Lines, assist?: Assist) {
    this.context = context;
    this.assist = assist;
    this.lines = lines;
    keepScrollback(context);
  }

  private get height(): number {
    return this.context.canDraw ? terminalSize().rows : 0;
  }

  /** Shows the game. Between pages it waits for Enter, or for `pageMs`. */
  async show(moment: () => Moment, pageMs?: number): Promise<void> {
    const draw = (): string[][] =>
      drawScreen(
        { assist: this.assist, ...moment() },
        { width: textWidth(), height: this.height },
        this.context,
      );
    this.open(draw);
    while (this.page < this.pages.length - 1) {
      await this.lines.pause(pageMs);
      this.turnTo(this.page + 1);
    }
  }

  /** Shows a text in the game's place, a screenful at a time, until Enter is pressed. */
  async read(text: () => readonly string[]): Promise<void> {
    this.open(() => {
      const rest = [...text()];
      const pages = [] as string[][];
      const size = this.height > 2 ? this.height - 2 : rest.length;
      while (rest.length > 0) pages.push([...rest.splice(0, size), '']);
      return pages;
    });
    for (;;) {
      await this.lines.next(`${terminalWords[this.context.lang].pressEnter} `);
      if (this.page === this.pages.length - 1) return;
      this.turnTo(this.page + 1);
    }
  }

  /** Shows the first page. A resize lays them out again, and keeps a question on the screen. */
  private open(draw: () => string[][]): void {
    this.pages = draw();
    this.turnTo(0);
    if (!this.context.canDraw) return;
    this.lines.onResize(() => {
      const wasLast = this.page === this.pages.length - 1;
      this.pages = draw();
      this.turnTo(wasLast ? Infinity : 0);
    });
  }

  private turnTo(page: number): void {
    this.page = Math.min(page, this.pages.length - 1);
    const text = this.pages[this.page] ?? [];
    this.context.print((this.context.canDraw ? CLEAR_SCREEN : '\n') + text.join('\n'));
  }
}
