/** Puts screens on the terminal. */
import { terminalWords } from '@fliperama/dive-core/internal';
import type { Context } from '../shell/context.ts';
import type { Lines } from './lines.ts';
import { drawScreen, type Moment } from './screen.ts';
import { textWidth } from './welcome.ts';

const CLEAR_SCREEN = '\x1b[H\x1b[J';

/** Each screen replaces the last, or follows it where the cursor cannot move. */
export class Display {
  private readonly context: Context;
  private readonly lines: Lines;

  constructor(context: Context, lines: Lines) {
    this.context = context;
    this.lines = lines;
    // What was on the screen moves into the scrollback, where clearing cannot erase it.
    if (context.canDraw) context.print('\n'.repeat(Math.max(0, this.height - 2)));
  }

  private get height(): number {
    return this.context.canDraw ? process.stdout.rows || 24 : 0;
  }

  /** Shows the game. Between pages it waits for Enter, or for `pageMs`. */
  async show(moment: Moment, pageMs?: number): Promise<void> {
    const pages = drawScreen(moment, { width: textWidth(), height: this.height }, this.context);
    for (const [index, page] of pages.entries()) {
      if (index > 0) await this.lines.pause(pageMs);
      this.put(page);
    }
  }

  /** Shows a text in the game's place, a screenful at a time, until Enter is pressed. */
  async read(text: readonly string[]): Promise<void> {
    const size = this.height > 2 ? this.height - 2 : text.length;
    for (let from = 0; from < text.length; from += size) {
      this.put([...text.slice(from, from + size), '']);
      await this.lines.next(`${terminalWords[this.context.lang].pressEnter} `);
    }
  }

  private put(text: readonly string[]): void {
    this.context.print((this.context.canDraw ? CLEAR_SCREEN : '\n') + text.join('\n'));
  }
}
