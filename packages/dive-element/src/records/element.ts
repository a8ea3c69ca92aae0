/** The daily, challenges and records of a `<fliperama-dive>`, which plays their games. */
import { problemsOf } from '@fliperama/common';
import {
  checkDay,
  dayOf,
  findChallenge,
  streakOf,
  type GameRecord,
  type Records,
} from '@fliperama/common/records';
import { botOf, type DiveRecord, type DiveState } from '@fliperama/dive-core';
import { isSolvable } from '@fliperama/dive-core/internal';
import {
  DailyDive,
  GAME,
  acceptChallenge,
  canChallenge,
  dailyOptions,
  keepGame,
  parseDiveChallenge,
  type Challenge,
} from '@fliperama/dive-core/internal/records';
import type { Review } from '@fliperama/dive-core/solver';
import { headline } from '@fliperama/dive-core/words';
import { GameElement } from '@fliperama/element-kit';
import { browserRecords, recordStyles, watchRecords } from '@fliperama/element-kit/records';
import { LitElement, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { RecordsSlot } from '../records-slot.ts';
import { renderBanner, renderChallengeOffer, renderDailyResult, renderRemark } from './contest.ts';
import { renderRecords } from './list.ts';
import type { OutcomeElement } from './outcome.ts';
import { panelStyles } from './panels.styles.ts';
import { words } from './words/index.ts';

/** Private to the dive's element, which hands it a new `link` whenever it draws. */
export class RecordsElement extends LitElement {
  static override styles = [GameElement.styles, recordStyles, panelStyles];

  @property({ attribute: false }) link!: { slot: RecordsSlot };

  @state() private daily?: DailyDive;
  @state() private review?: Review;
  /** The end of the game that has just beaten the player's best. */
  @state() private best?: DiveState;
  private challenge?: Challenge;
  /** The seed of the last challenge that was played or watched. */
  private knownSeed?: number;
  /** The challenge on show has been played or watched before, which counts as help. */
  private rehearsed = false;
  /** The code of the game that is watched, not played. */
  private watched?: string;
  private contest?: string;
  /** The daily's state as it was last stored. */
  private stored?: DiveState;
  private panelOnShow?: string;
  private watching?: AbortController;
  private watchedKey?: string | null;

  private get outer(): RecordsSlot {
    return this.link.slot;
  }

  private get records(): Records | undefined {
    const key = this.outer.dive.storageKey;
    return key ? browserRecords(GAME, key) : undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    this.watching?.abort();
    this.watchedKey = undefined;
    super.disconnectedCallback();
  }

  protected override willUpdate(): void {
    const { dive, showing, ended } = this.outer;
    this.watchStorage(dive.storageKey);
    for (const game of ended.splice(0)) void this.attempt(() => this.keep(game));
    if (showing.contest !== this.contest) {
      this.contest = showing.contest;
      if (this.contest) this.outer.panel = undefined;
      void this.attempt(() => this.openContest());
    } else if (this.daily && showing.record && showing.record.state !== this.stored) {
      void this.attempt(() => this.storeDaily(showing.record as DiveRecord));
    }
  }

  /** Fills the box that follows a game. A panel that has just come is brought into view. */
  protected override updated(): void {
    const root = this.outer.dive.shadowRoot;
    const outcome = root?.querySelector<OutcomeElement>('fliperama-dive-outcome');
    if (outcome) outcome.content = this.renderOutcome();
    void Promise.resolve(outcome?.updateComplete).then(() => {
      const panel =
        this.renderRoot.querySelector('.list') ?? outcome?.shadowRoot?.querySelector('.panel');
      // Closing the records must not send the page back up to an outcome.
      const isNew = panel?.className !== this.panelOnShow && !this.panelOnShow?.includes('list');
      if (isNew && root?.activeElement) panel?.scrollIntoView({ block: 'nearest' });
      this.panelOnShow = panel?.className;
    });
  }

  protected override render(): TemplateResult {
    const { showing, panel } = this.outer;
    const { daily, challenge, watched } = this;
    const banner = renderBanner({ daily, challenge, watching: !!watched }, showing.lang, {
      leave: () => this.go(null),
      play: () => this.go(watched ?? null),
    });
    return html`${showing.contest ? banner : nothing}${panel === 'records' ? this.renderList() : nothing}`;
  }

  private renderList(): TemplateResult {
    return renderRecords(this.records?.read(), dayOf(new Date()), this.outer.showing.lang, {
      watch: (code) => this.go(code, true),
      accept: (text) =>
        void this.attempt(() => parseDiveChallenge(text) && this.go(findChallenge(text) ?? text)),
      fail: (error) => this.outer.fail(problemsOf(error)),
    });
  }

  private renderOutcome(): unknown {
    const { dive, showing, panel, helped } = this.outer;
    const { record, lang } = showing;
    const { daily, review, challenge, watched } = this;
    const page = dive.challengeUrl;
    if (!record) return nothing;
    if (daily) {
      if (!review) return renderRemark(headline(record.state, lang));
      const streak = daily.counts
        ? streakOf(this.records?.read().records ?? [], daily.day)
        : undefined;
      return renderDailyResult({ day: daily.day, review, streak }, lang, page);
    }
    if (!challenge && panel !== 'challenge')
      return record.state === this.best ? renderRemark(`★ ${words[lang].bestSoFar}`) : nothing;
    // Of the games that are watched, only one's own is sent on, and no daily, which its moves would spoil.
    const isOwn = ({ replay, day }: GameRecord): boolean => replay === watched && !day;
    if (watched && !this.records?.read().records.some(isOwn))
      return renderRemark(headline(record.state, lang));
    const game = watched ? challenge : { record, helped: challenge ? this.rehearsed : helped };
    return renderChallengeOffer(
      this.isFair(record) ? game : undefined,
      watched ? undefined : challenge,
      {
        lang,
        page,
        again: () => this.go(dive.challenge ?? null),
        watch: () => this.go(dive.challenge ?? null, true),
      },
    );
  }

  /** Opens a challenge, to play or to watch, or with none returns to the player's own game. */
  private go(challenge: string | null, watch = false): void {
    const { dive } = this.outer;
    this.watched = (watch && challenge) || undefined;
    // The same code may be on show already, and has to start again.
    if (challenge) this.contest = undefined;
    Object.assign(dive, { challenge, daily: null }).requestUpdate();
    dive.scrollIntoView({ block: 'start' });
  }

  private openContest(): void {
    const { dive } = this.outer;
    this.daily = this.challenge = this.review = this.stored = undefined;
    if (this.watched !== dive.challenge) this.watched = undefined;
    if (!this.contest) return;
    if (!dive.challenge) return this.openDaily();
    const challenge = (this.challenge = parseDiveChallenge(dive.challenge));
    const options = acceptChallenge(challenge);
    const { actions, state } = challenge.record;
    const players = state.divers.map(({ name }) => name);
    this.rehearsed = this.knownSeed === options.seed;
    this.knownSeed = options.seed;
    if (this.watched) this.outer.begin({ ...options, players }, actions, true);
    else this.outer.begin(options, [], false);
  }

  /** Goes to the stored try, which another tab may have played on. */
  private openDaily(): void {
    const { dive, showing } = this.outer;
    const today = dayOf(new Date());
    const asked = typeof dive.daily === 'string' && dive.daily ? checkDay(dive.daily) : today;
    const isOpen = !!this.daily;
    const day = this.daily?.day ?? asked;
    try {
      this.daily = new DailyDive(
        day,
        day === today || this.daily?.counts ? this.records : undefined,
      );
    } catch (error) {
      this.outer.fail(problemsOf(error));
      this.daily = new DailyDive(day);
    }
    const { actions } = this.daily.record;
    if (isOpen && JSON.stringify(actions) === JSON.stringify(showing.record?.actions)) return;
    this.outer.begin(dailyOptions(day), actions, false);
  }

  private async storeDaily(record: DiveRecord): Promise<void> {
    const { state } = record;
    this.stored = state;
    try {
      this.daily?.store(record);
      if (state.phase.type !== 'over') return;
      const review = await this.outer.showing.coach?.review(record);
      if (this.stored !== state) return;
      this.review = review;
      this.daily?.store(record, review);
    } catch (error) {
      if (problemsOf(error)[0]?.code !== 'record-changed') throw error;
      this.openDaily();
    }
  }

  /** Stores a finished game at once, and a solo one's mistakes when they are known. */
  private async keep(game: Challenge): Promise<void> {
    const { record } = game;
    const { records } = this;
    if (!records || record.state.phase.type !== 'over' || !this.isFair(record)) return;
    const kept = keepGame(records, game);
    if (kept.isBest) this.best = record.state;
    this.requestUpdate();
    if (!isSolvable(record.state)) return;
    const review = await this.outer.showing.coach?.review(record).catch(() => undefined);
    if (review) kept.addReview(review);
    this.requestUpdate();
  }

  /** Whether a friend could play the same game. The page's own code cannot be sent along. */
  private isFair(record: DiveRecord): boolean {
    const { seats } = this.outer.showing;
    const isPages = (name: string): boolean =>
      seats.playerOf(name) === 'page' || seats.bots.has(botOf(name) ?? '');
    return canChallenge(record) && !record.state.divers.some(({ name }) => isPages(name));
  }

  private watchStorage(key?: string | null): void {
    if (key === this.watchedKey || !this.isConnected) return;
    this.watchedKey = key;
    this.watching?.abort();
    this.watching = new AbortController();
    if (!key) return;
    watchRecords(key, this.watching.signal, () => {
      if (this.daily?.counts) void this.attempt(() => this.openDaily());
      this.requestUpdate();
    });
  }

  private async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.outer.fail(problemsOf(error));
    }
  }
}
