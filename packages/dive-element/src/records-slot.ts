/** The place of the daily, challenges and records in the element. Their code is fetched when it is wanted. */
import { FliperamaError, type Problem } from '@fliperama/common';
import { DiveRecord, type DiveAction, type DiveOptions } from '@fliperama/dive-core';
import type { GameElement } from '@fliperama/element-kit';
import { html, nothing, type TemplateResult } from 'lit';
import type { DiveDetails } from './events.ts';
import { loadRecords } from './load-elements.ts';
import { button } from './panels/controls.ts';
import type { Controls, GameScreen, Panel } from './screen.ts';
import { words } from './words/index.ts';

/** What the element has on show. Behind the welcome, there may be no game. */
export type Showing = Omit<GameScreen, 'record'> & { readonly record?: DiveRecord };

/** The dive's element, with the attributes that matter here. */
export type RecordsHost = GameElement<DiveDetails> & {
  daily?: string | boolean | null;
  challenge?: string | null;
  challengeUrl?: string | null;
  storageKey?: string | null;
};

/** Watches each game for help and for its end, and is the inner element's way to the dive. */
export class RecordsSlot {
  readonly dive: RecordsHost;
  showing!: Showing;
  panel?: Panel;
  /** Whether the game on show has had hints or undo. One that was opened halfway does not say. */
  helped?: boolean;
  /** Games that have ended here, until the inner element takes them. */
  readonly ended: { record: DiveRecord; helped?: boolean }[] = [];
  private readonly on: Controls;
  private record?: DiveRecord;
  private running = false;
  private loading?: 'begun' | 'failed';

  constructor(dive: RecordsHost, on: Controls) {
    this.dive = dive;
    this.on = on;
    dive.addEventListener(
      'fliperama-change',
      ({ detail }) => detail.undone && (this.helped = true),
    );
  }

  /** Opens a panel, or closes it. */
  toggle(panel: Panel): void {
    this.panel = this.panel === panel ? undefined : panel;
    this.dive.requestUpdate();
  }

  /** Puts a daily's or a challenge's game on show, after these actions. */
  begin(options: DiveOptions, actions: readonly DiveAction[], watch: boolean): void {
    const record = new DiveRecord(options);
    for (const action of actions) record.play(action);
    this.on.begin(record);
    if (watch) this.on.replay(0);
  }

  /** Shows problems. It takes no error, since a second script has an error class of its own. */
  fail(problems: readonly Problem[]): void {
    this.on.fail(new FliperamaError(problems));
  }

  /** The ways to the daily and the records, and the inner element once it is wanted. */
  render(showing: Showing): TemplateResult {
    this.watch((this.showing = showing));
    const { dive, panel } = this;
    const say = words[showing.lang];
    const asked = showing.contest || panel;
    if (!this.loading && (asked || this.ended.length > 0)) this.load();
    return html`${
        dive.storageKey
          ? html`<div class="tools">
              ${button(say.daily, () => this.goToDaily())}
              ${button(say.records, () => this.toggle('records'), { pressed: panel === 'records' })}
            </div>`
          : nothing
      }
      ${asked && this.loading === 'failed' ? html`<p role="alert">${say.notLoaded} ${button(say.tryAgain, () => this.load())}</p>` : nothing}
      <fliperama-dive-records
        exportparts="button,records,contest"
        .link=${{ slot: this }}
      ></fliperama-dive-records>`;
  }

  /** Its banner stands above the sea, and the button below. */
  private goToDaily(): void {
    Object.assign(this.dive, { daily: '', challenge: null }).scrollIntoView({ block: 'start' });
  }

  private watch({ record, coach, contest }: Showing): void {
    const isOver = record?.state.phase.type === 'over';
    if (record !== this.record) {
      this.record = record;
      this.running = !isOver && !contest;
      this.helped = record?.actions.length && !contest ? undefined : false;
    }
    if (!isOver && coach?.wantsHints) this.helped = true;
    if (!isOver && this.panel === 'challenge') this.panel = undefined;
    if (!isOver || !this.running) return;
    this.running = false;
    if (this.dive.storageKey) this.ended.push({ record, helped: this.helped });
  }

  private load(): void {
    this.loading = 'begun';
    void loadRecords()
      .catch(() => (this.loading = 'failed'))
      .then(() => this.dive.requestUpdate());
  }
}
