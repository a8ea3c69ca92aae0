/** Makes and plays replays in a plain loop. The arbiter's `record` and `watch` do it on workers. */
import { answerOnTheSpot, listSymbols } from '../game/frame.ts';
import { Game } from '../game/game.ts';
import { fullSetup, setUp } from '../game/setup.ts';
import { lastFrame, resultOf, type GameResult, type SimulationOptions } from '../game/simulate.ts';
import { KeyLog } from './key-log.ts';
import { replayMismatch, type Replay } from './replay.ts';

/** How a replay ended. */
export interface ReplayResult extends Omit<GameResult, 'outcome'> {
  /** `lost` when the lives ran out, and `stopped` when the recording did. */
  readonly outcome: 'lost' | 'stopped';
  /** Whether every frame was the recorded one. If not, the file was changed or damaged. */
  readonly matches: boolean;
}

/** Has the autopilot play a game, and records it. */
export function recordSimulation(options: SimulationOptions = {}): Replay {
  const game = new Game(setUp({ ...options, autopilot: true }));
  const keyLog = new KeyLog();
  playKeys(game, keyLog, lastFrame(options));
  return keyLog.toReplay(game);
}

/** Plays a replay to its end. */
export function playReplay(replay: Replay): ReplayResult {
  const game = new Game(fullSetup(replay.setup));
  playKeys(game, new KeyLog(replay), replay.frames);
  const result = resultOf(game);
  const outcome = result.outcome === 'lost' ? 'lost' : 'stopped';
  return { ...result, outcome, matches: !replayMismatch(replay, result) };
}

function playKeys(game: Game, keyLog: KeyLog, frames: number): void {
  while (game.frame < frames && !keyLog.hasEnded(game)) {
    keyLog.pressKey(game);
    listSymbols(game);
    keyLog.noteKey(game);
    answerOnTheSpot(game);
  }
}
