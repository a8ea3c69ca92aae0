/** A game being played: its record, its bots, and the file that follows it. */
import { DiveRecord, type DiveAction, type DiveOptions, type Step } from '@fliperama/dive-core';
import { botMove, type OwnBots } from '@fliperama/dive-core/bots';
import { checkBots } from '@fliperama/dive-core/internal';
import { hints, type Hints } from '@fliperama/dive-core/solver';
import { interruptibly } from '../shell/exit.ts';
import { loadBots } from './bots/load.ts';
import type { SaveFile } from './save-file.ts';

/** Every change goes through here, so the file is never behind the game. */
export class Match {
  readonly record: DiveRecord;
  readonly bots: OwnBots;
  readonly file?: SaveFile;
  /** Whether hints or undo were used. A save does not say. */
  helped?: boolean;

  constructor(record: DiveRecord, bots: OwnBots, file?: SaveFile) {
    this.record = record;
    this.bots = bots;
    this.file = file;
    this.helped = record.actions.length > 0 ? undefined : false;
  }

  /** Starts a game, with the bots that it names. Nothing is written yet. */
  static async start(options: DiveOptions, file?: SaveFile): Promise<Match> {
    const record = new DiveRecord(options);
    const bots = await loadBots(options.players ?? [], record.state.luck.seed);
    checkBots(options.players ?? [], options.rules, bots);
    return new Match(record, bots, file);
  }

  get isOver(): boolean {
    return this.record.state.phase.type === 'over';
  }

  play(action: DiveAction): Step {
    const step = this.record.play(action);
    this.save();
    return step;
  }

  /** Plays the move of the bot whose turn it is, which may think for long, or for ever. */
  async playBot(): Promise<Step> {
    return this.play(await interruptibly(() => botMove(this.record.state, this.bots)));
  }

  hints(): Promise<Hints> {
    this.helped = true;
    return interruptibly(() => hints(this.record.state));
  }

  undo(): void {
    this.helped = true;
    this.record.undo();
    this.save();
  }

  save(): void {
    this.file?.write(this.record);
  }
}
