/** The dive in a page. It holds the game and draws it; the rules are in `dive-core`. */
import { MAX_SEED, checkWholeNumber } from '@fliperama/common';
import {
  legalActions,
  play,
  startDive,
  type DiveAction,
  type DiveEvent,
  type DiveState,
  type Step,
} from '@fliperama/dive-core';
import { DEFAULT_AIR, MAX_AIR, parsePlayers } from '@fliperama/dive-core/internal';
import { headline, narrate, words } from '@fliperama/dive-core/words';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { GameElement } from '../shared/game-element.ts';
import { Sound } from '../shared/sound.ts';
import { renderChoices, renderResult } from './panels/choices.ts';
import { renderCrew } from './panels/crew.ts';
import { renderLog } from './panels/log.ts';
import { renderRules, renderWelcome, seatedNames } from './panels/welcome.ts';
import { renderScene } from './scene/scene.ts';
import { sceneStyles } from './scene/scene.styles.ts';
import { notesFor } from './sounds.ts';
import { styles } from './styles.ts';

/** Frameworks hand over a new list on every render, which must not restart the game. */
const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

/**
 * A push-your-luck dive for one to six people at one screen.
 *
 * @tag fliperama-dive
 * @attr players - Names such as `Ana,Bia`, or how many. Without it, the element opens on its welcome.
 * @attr air - The air in the tank, from 1 to 60. The default is 25.
 * @attr seed - Makes the dice and finds repeatable. Each further game takes the next seed.
 * @event fliperama-start - A game has begun; `detail` has `state` and `events`.
 * @event fliperama-change - An action was taken; `detail` has `action`, `state` and `events`.
 * @event fliperama-end - The game is over; `detail` has `state` and the names of the `winners`.
 * @event fliperama-error - An attribute or an action was refused.
 * @csspart scene - The picture of the sea.
 * @csspart welcome - The set-up form.
 * @csspart choices - The question and its buttons, or the result.
 * @csspart crew - The list of divers.
 * @csspart log - The narration.
 * @csspart rules - The rules.
 * @csspart button - Every button.
 * @cssproperty --fliperama-dive-shallow - The colour of the water at the surface.
 * @cssproperty --fliperama-dive-deep - The colour of the water at the floor.
 * @cssproperty --fliperama-dive-height - The height of the game in the wide layout.
 */
export class FliperamaDive extends GameElement {
  static override styles = [GameElement.styles, styles, sceneStyles];

  /** As a property, it may also be a list of names. Changing it starts a new game. */
  @property({ hasChanged: differs }) players?: string | readonly string[] | null;
  /** Changing it starts a new game. */
  @property() air?: number | string | null;
  /** Changing it starts a new game. */
  @property() seed?: number | string | null;

  @state() private step?: Step;
  /** What is typed in the welcome's boxes, one for each seat. */
  @state() private typedNames: readonly string[] = [''];
  /** The welcome is shown over a game, which is kept until another starts. */
  @state() private settingUp = false;
  private history: readonly DiveEvent[] = [];
  private gamesStarted = 0;
  private tank = DEFAULT_AIR;
  private hadFocus = false;
  private readonly sound = new Sound(this);

  /** The game as it stands, or `undefined` before one starts. */
  get state(): DiveState | undefined {
    return this.step?.state;
  }

  /** Takes an action as its button would. An illegal one is shown, and fires `fliperama-error`. */
  play(action: DiveAction): void {
    const before = this.state;
    if (!before) return;
    this.attempt(() => {
      const step = play(before, action);
      this.show(step, [...this.history, ...step.events]);
      this.emit('change', { action, ...step });
      const { phase, divers } = step.state;
      if (phase.type !== 'over') return;
      const winners = phase.winners.map((seat) => divers[seat]?.name);
      this.emit('end', { state: step.state, winners });
    });
  }

  /** Moves the focus to the main button, so that the number keys work. */
  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector<HTMLElement>('[data-first]')?.focus(options);
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.hadFocus = !!this.shadowRoot?.activeElement;
    if (!['players', 'air', 'seed'].some((name) => changed.has(name))) return;
    this.step = undefined;
    this.gamesStarted = 0;
    this.attempt(() => {
      const { players } = this;
      this.tank = checkWholeNumber('air', this.air ?? DEFAULT_AIR, 1, MAX_AIR);
      this.nextSeed();
      if (players === undefined || players === null) return;
      this.start(typeof players === 'string' ? parsePlayers(players) : players);
    });
  }

  protected override updated(): void {
    // The button that had the focus may be gone.
    if (this.hadFocus && !this.shadowRoot?.activeElement) this.focus({ preventScroll: true });
  }

  protected override renderGame(): TemplateResult {
    const { language: lang, typedNames } = this;
    const step = this.settingUp ? undefined : this.step;
    const side = step
      ? this.renderPlay(step.state)
      : renderWelcome(typedNames, lang, {
          change: (names) => (this.typedNames = names),
          start: () => this.attempt(() => this.start(seatedNames(typedNames))),
          back: this.step && (() => (this.settingUp = false)),
        });
    return html`<div class="game" tabindex="-1" @keydown=${this.onKey}>
        ${renderScene(step?.state, step ? this.history : [], lang)}
        <div class="side">${side}${step ? nothing : renderRules(this.tank, lang, true)}</div>
      </div>
      ${step ? this.renderFooter(step.state) : nothing}`;
  }

  private renderPlay(game: DiveState): TemplateResult {
    const lang = this.language;
    const again = (): void => this.attempt(() => this.start(game.divers.map(({ name }) => name)));
    const choices =
      game.phase.type === 'over'
        ? renderResult(game, lang, again)
        : renderChoices(game, lang, (action) => this.play(action));
    return html`${choices}${renderLog(game, this.history, lang)}${renderCrew(game, lang)}`;
  }

  private renderFooter(game: DiveState): TemplateResult {
    const lang = this.language;
    const setUp = (): void => {
      this.typedNames = game.divers.map(({ name }) => name);
      this.settingUp = true;
    };
    return html`<div class="footer" @keydown=${this.onKey}>
      ${renderRules(game.tank, lang, false)}
      <div class="row">
        <span class="muted">${words[lang].seed(game.luck.seed)}</span>
        ${this.sound.button(lang)}
        <button type="button" part="button" @click=${setUp}>${words[lang].newGame}</button>
      </div>
    </div>`;
  }

  private onKey(event: KeyboardEvent): void {
    if (!this.state || this.settingUp) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const action = legalActions(this.state)[Number(event.key) - 1];
    if (!action) return;
    event.preventDefault();
    this.play(action);
  }

  private nextSeed(): number {
    if (this.seed === undefined || this.seed === null) return Math.floor(Math.random() * 1_000_000);
    return (checkWholeNumber('seed', this.seed, 0, MAX_SEED) + this.gamesStarted) % (MAX_SEED + 1);
  }

  private start(players: readonly string[]): void {
    const step = startDive({ players, air: this.tank, seed: this.nextSeed() });
    this.gamesStarted += 1;
    this.show(step, step.events);
    this.emit('start', { ...step });
  }

  private show(step: Step, history: readonly DiveEvent[]): void {
    this.step = step;
    this.history = history;
    this.settingUp = false;
    const story = narrate(step.events, step.state, this.language).map(({ text }) => text);
    this.announce([...story, headline(step.state, this.language)].join(' '));
    this.sound.play(notesFor(step.events));
  }

  private attempt(work: () => void): void {
    this.problems = [];
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }
}
