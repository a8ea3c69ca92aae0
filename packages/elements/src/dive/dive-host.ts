/** The half of the element that holds a game and moves it on. The rules are in `dive-core`. */
import { FliperamaError, type Source } from '@fliperama/common';
import { problemMaker } from '@fliperama/common/internal';
import {
  botOf,
  type DiveAction,
  type DiveRecord,
  type DiveState,
  type Step,
} from '@fliperama/dive-core';
import { MAX_SAVE_BYTES, coachWords, diverAt, tableWords } from '@fliperama/dive-core/internal';
import { makeSave } from '@fliperama/dive-core/saves';
import { headline } from '@fliperama/dive-core/words';
import { state } from 'lit/decorators.js';
import { readFile } from '../shared/files.ts';
import { GameElement } from '../shared/game-element.ts';
import { Sound } from '../shared/sound.ts';
import { interludeOf, type Interlude } from './interlude.ts';
import { tellHints, tellInterlude, tellStep } from './narration.ts';
import { readSave, type Shelf } from './shelf.ts';
import { notesFor } from './sounds.ts';
import { Thinking, isBotsTurn } from './thinking.ts';

const problem = problemMaker({
  'bots-turn': (name: string) => ({
    en: tableWords.en.botPlaying(name),
    'pt-BR': tableWords['pt-BR'].botPlaying(name),
  }),
});

/** Every change to the game is stored, announced and fired as an event from here. */
export abstract class DiveHost extends GameElement {
  /** The welcome is shown over a game, which is kept until another starts. */
  @state() protected settingUp = false;
  @state() protected replayAt?: number;
  @state() protected interlude?: Interlude;
  protected record?: DiveRecord;
  protected shelf?: Shelf;
  protected readonly sound = new Sound(this);
  protected readonly thinking = new Thinking(this, {
    game: () => (this.settingUp || this.awaitsPeople ? undefined : this.record),
    moved: (action) => this.guard(() => this.take(action)),
    hinted: (hints) =>
      this.announce(this.told + tellHints(hints, this.state as DiveState, this.language)),
    reviewed: async () => {
      this.announce(coachWords[this.language].review);
      await this.updateComplete;
      this.renderRoot.querySelector('.review')?.scrollIntoView({ block: 'nearest' });
    },
    failed: (error) => this.fail(error),
  });
  /** What the live region said of the last step. Hints come just after it, and must not wipe it. */
  private told = '';

  /** The game as it stands, or `undefined` before one starts. */
  get state(): DiveState | undefined {
    return this.record?.state;
  }

  /** Between dives the game waits to be told to go on, unless only bots are playing. */
  private get awaitsPeople(): boolean {
    return !!this.interlude?.view.divers.some(({ name }) => botOf(name) === undefined);
  }

  /** Takes an action as its button would. An illegal one is shown, and fires `fliperama-error`. */
  play(action: DiveAction): void {
    this.attempt(() => {
      const { state } = this;
      if (state && isBotsTurn(state))
        throw new FliperamaError(problem('bots-turn', diverAt(state).name));
      this.take(action);
    });
  }

  /** Goes back to the last choice that a person made, if there is one. The dice stay the same. */
  undo(): void {
    const { record, language } = this;
    if (!record?.canUndo) return;
    this.problems = [];
    record.undo();
    this.show(record, `${tableWords[language].undone} ${headline(record.state, language)}`);
    this.emit('change', { state: record.state, events: [], undone: true });
  }

  /** The game as the text of a save, or `undefined` before one starts. */
  save(): string | undefined {
    return this.record && makeSave(this.record);
  }

  /** Goes on with a save. A damaged one fires `fliperama-error`, and the game at hand stays. */
  load(save: Source): void {
    this.attempt(() => this.begin(readSave(save), true));
  }

  protected openFile(file: File): void {
    readFile(file, MAX_SAVE_BYTES, readSave).then(
      (record) => this.attempt(() => this.begin(record, true)),
      (error) => this.fail(error),
    );
  }

  protected begin(record: DiveRecord, resumed: boolean): void {
    this.show(record, tellStep(record.steps.at(-1) as Step, this.language));
    this.emit('start', { state: record.state, events: record.events, resumed });
  }

  protected nextDive(): void {
    const { record, interlude, language } = this;
    if (!record || !interlude) return;
    this.show(record, tellStep({ state: record.state, events: interlude.after }, language));
  }

  private take(action: DiveAction): void {
    const { record, language } = this;
    if (!record) return;
    const before = record.state;
    const step = record.play(action);
    const interlude = interludeOf(before, action, step);
    this.show(record, interlude ? tellInterlude(interlude, language) : tellStep(step, language));
    this.interlude = interlude;
    this.sound.play(notesFor(step.events));
    this.emit('change', { action, ...step });
    const { phase, divers } = step.state;
    if (phase.type !== 'over') return;
    this.emit('end', {
      state: step.state,
      winners: phase.winners.map((seat) => divers[seat]?.name),
    });
  }

  private show(record: DiveRecord, news: string): void {
    this.record = record;
    this.settingUp = this.thinking.wantsReview = false;
    this.replayAt = this.interlude = undefined;
    this.announce((this.told = `${news} `));
    this.requestUpdate();
    this.guard(() => this.shelf?.put(record));
  }

  /** Does what the player asked for, in place of the last complaint. */
  protected attempt(work: () => void): void {
    this.problems = [];
    this.guard(work);
  }

  protected guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }
}
