/** The keys of one game: written down as it is played, and pressed again in a replay. */
import { FliperamaError, defineProblems } from '@fliperama/common';
import { digestOf } from '../game/digest.ts';
import type { Game } from '../game/game.ts';
import { NONE, directions, type Direction } from '../maze/direction.ts';
import type { KeyPress, Replay } from './replay.ts';
import { gameProblems } from '../words/index.ts';

const problem = defineProblems(gameProblems);

/** Keys are only ever added to a log, so a log and a length stand for a moment in the game. */
export class KeyLog {
  private readonly replay?: Replay;
  /** The keys that have reached Pac-Man. */
  keys: KeyPress[] = [];
  private replayable = true;

  /** An empty log, or one that plays a replay. */
  constructor(replay?: Replay) {
    this.replay = replay;
  }

  /** Whether there is no frame left to play. */
  hasEnded(game: Game): boolean {
    return game.stage === 'over' || game.frame >= (this.replay?.frames ?? Infinity);
  }

  /** Before a frame of a replay, presses its recorded key and shuts out any other. */
  pressKey(game: Game): void {
    if (!this.replay) return;
    const next = this.replay.keys[this.keys.length];
    game.autopilot = false;
    game.key = next?.frame === game.frame ? directions.indexOf(next.key) : NONE;
  }

  /** Writes down the key that Pac-Man was sent in a frame, if there was one. */
  noteKey({ pacman, frame }: Game): void {
    const recorded = this.replay?.keys[this.keys.length];
    // A replay's key is spent even if it reached nobody, or it would hold up all the later ones.
    if (recorded?.frame === frame) this.keys.push(recorded);
    else if (pacman.sent > 0) {
      this.keys.push({ frame, key: directions[pacman.mail[0] as number] as Direction });
    }
  }

  /** The log as it was when it held `length` keys. */
  copy(length: number): KeyLog {
    return Object.assign(new KeyLog(), this, { keys: this.keys.slice(0, length) });
  }

  /** The same log, for a game that its keys no longer explain. */
  unreplayable(): KeyLog {
    return Object.assign(this.copy(this.keys.length), { replayable: false });
  }

  /** The replay of the game up to its latest frame. */
  toReplay(game: Game): Replay {
    if (!this.replayable) throw new FliperamaError(problem('not-replayable'));
    const { setup, frame: frames, score } = game;
    const keys = [...this.keys];
    return { setup: { ...setup, autopilot: false }, keys, frames, score, digest: digestOf(game) };
  }
}
