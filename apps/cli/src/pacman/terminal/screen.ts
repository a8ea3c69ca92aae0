/** Takes over the terminal for a real-time game, and gives it back on every way out. */
import { interrupt, onExit } from '../../shell/exit.ts';
import { terminalSize } from '../../shell/wrap.ts';
import { KeyReader } from './keys.ts';
import { Picture } from './picture.ts';

/** The alternate screen, with no cursor and no wrapping; and the way back. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';

/** What a screen tells its owner. */
export interface ScreenListener {
  key(name: string): void;
  /** All must be drawn again, after a resize, Ctrl-Z or Ctrl-L. The player is not at the keys. */
  disturbed(): void;
}

/** The whole terminal, from construction until `close`. */
export class Screen {
  /** Restores the terminal. The end of the process does so too. */
  readonly close: () => void;
  private readonly colored: boolean;
  private readonly listener: ScreenListener;
  private readonly keys = new KeyReader();
  private shown?: Picture;

  constructor(colored: boolean, listener: ScreenListener) {
    this.colored = colored;
    this.listener = listener;
    const { stdin, stdout } = process;
    this.close = onExit(() => {
      process.off('SIGTSTP', this.suspend).off('SIGCONT', this.enter);
      process.off('uncaughtExceptionMonitor', this.close);
      stdout.off('resize', this.refresh);
      stdin.off('data', this.receive).off('end', interrupt).pause();
      this.leave();
    });
    // Closing first puts a crash's message on the normal screen, where it stays.
    process.on('uncaughtExceptionMonitor', this.close);
    process.on('SIGTSTP', this.suspend).on('SIGCONT', this.enter);
    stdout.on('resize', this.refresh);
    stdin.setRawMode(true).on('data', this.receive).on('end', interrupt).resume();
    stdout.write(ENTER);
  }

  /** An empty picture as large as the window. */
  static blank(): Picture {
    const { columns, rows } = terminalSize();
    return new Picture(columns, rows);
  }

  /**
   * Shows a picture with one write of the cells that changed, so that nothing flickers. Returns
   * false if it was skipped, which keeps a slow connection from falling behind.
   */
  show(picture: Picture): boolean {
    if (process.stdout.writableNeedDrain) return false;
    const changes = picture.changesSince(this.shown, this.colored);
    this.shown = picture;
    if (changes) process.stdout.write(changes);
    return true;
  }

  private readonly receive = (data: Buffer | string): void => {
    for (const key of this.keys.read(String(data))) {
      if (key === 'ctrl-c') interrupt();
      else if (key === 'ctrl-z') this.suspend();
      else if (key === 'ctrl-l') this.refresh();
      else this.listener.key(key);
    }
  };

  private readonly refresh = (): void => {
    this.shown = undefined;
    this.listener.disturbed();
  };

  private readonly enter = (): void => {
    // The shell may have reset the mode without Node knowing, so it is set anew.
    process.stdin.setRawMode(false).setRawMode(true);
    process.stdout.write(ENTER);
    // Node reads the window's size on this signal, and a stopped process misses it.
    process.emit('SIGWINCH');
    this.refresh();
  };

  private leave(): void {
    process.stdout.write(LEAVE);
    // After a hang-up there is no terminal left to restore, and Node reports that as an event.
    const ignore = (): void => undefined;
    process.stdin.on('error', ignore).setRawMode(false).off('error', ignore);
  }

  private readonly suspend = (): void => {
    if (process.platform === 'win32') return;
    this.leave();
    // As the terminal would, this stops the whole job: `npm start` must stop with us.
    process.off('SIGTSTP', this.suspend).kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.suspend);
    this.enter();
  };
}
