/** The elf army in a page. */
import { describeProblem } from '@fliperama/common';
import type { Army, Horde, WaveReport } from '@fliperama/elf-army';
import { battleEnd, stateOf, strategyNamed, waveToJson } from '@fliperama/elf-army/internal';
import type { RosterSource } from '@fliperama/elf-army/roster';
import { words } from '@fliperama/elf-army/words';
import { html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { GameElement } from '../shared/game-element.ts';
import { Sound, type Note } from '../shared/sound.ts';
import { Arrows } from './arrows.ts';
import { frontOf, renderField, type Front } from './field-view.ts';
import { loadForces, type Forces } from './forces.ts';
import { Pager } from './pager.ts';
import { renderLeft, renderReport } from './report-view.ts';
import { renderStrategies } from './strategy-view.ts';
import { styles } from './styles.ts';

const SOURCES = ['army', 'armySrc', 'horde', 'hordeSrc'] as const;
const VOLLEY: Note[] = [1100, 900, 1200].map((pitch) => [pitch, 300, 0.09]);
const VICTORY: Note[] = [523, 659, 784, 1047].map((pitch) => [pitch, pitch, 0.13]);

/**
 * An army of elves attacks a horde of dwarves, wave by wave. A roster can also be a child
 * `<script type="text/plain">` whose `data-name` is `army` (the default) or `horde`.
 *
 * @attr army-src - The address of the army's CSV or JSON roster.
 * @attr horde - How many dwarves there are.
 * @attr horde-src - The address of the horde's roster.
 * @attr strategy - `night-cap` (the default), `night-last` or `alternating`.
 * @attr whole-elves - Makes `night-cap` count elves instead of shots.
 * @attr trim - Makes `alternating` send the largest balanced platoon.
 * @event fliperama-start - The first wave is sent; `detail` has `strategy`.
 * @event fliperama-change - After a wave or a reset; `detail` has `wave`, `elves`, `dwarves` and the wave's report.
 * @event fliperama-end - The battle is over; `detail` has `reason` and `waves`.
 * @event fliperama-error - A roster, an attribute or an attack was refused.
 * @csspart field - The battlefield.
 * @csspart strategies - The choice of strategy.
 * @csspart button - Every button.
 * @csspart report - The last wave's report.
 * @csspart left - The tables of what is left.
 * @cssproperty --fliperama-green-elf - The green elves' cloaks.
 * @cssproperty --fliperama-night-elf - The night elves' cloaks.
 */
export class ElvesElement extends GameElement {
  static override styles: CSSResultGroup = [GameElement.styles, styles];

  /** An `Army`, a list of roster rows, or a roster's text. The element fights with a copy. */
  @property({ attribute: false }) army?: Army | RosterSource | null;
  @property({ attribute: 'army-src' }) armySrc?: string | null;
  /** A size, a `Horde`, a list of roster rows, or a roster's text. */
  @property() horde?: Horde | RosterSource | number | null;
  @property({ attribute: 'horde-src' }) hordeSrc?: string | null;
  @property() strategy?: string | null = 'night-cap';
  @property({ attribute: 'whole-elves', type: Boolean }) wholeElves = false;
  @property({ type: Boolean }) trim = false;

  /** The sides as they were loaded, and the copies that fight. */
  private loaded?: Forces;
  @state() private forces?: Forces;
  @state() private front: Front = { elves: [], dwarves: [] };
  @state() private report?: WaveReport;
  @state() private wave = 0;
  private loading?: Promise<void>;
  private readonly sound = new Sound(this);
  private readonly arrows = new Arrows(this);
  private readonly pager = new Pager(this);

  /** Sends one wave, as the button does. It first waits for rosters that are still loading. */
  async attack(): Promise<void> {
    await this.updateComplete;
    if (!this.forces || battleEnd(this.forces.army, this.forces.horde)) return;
    const { army, horde } = this.forces;
    const targets = horde.dwarves.filter((dwarf) => dwarf.alive);
    const front = frontOf(this.forces);
    let report: WaveReport;
    try {
      army.strategy = strategyNamed(this.strategyName, this);
      report = this.report = army.attack(horde);
    } catch (error) {
      return this.fail(error);
    }
    this.problems = [];
    this.front = front;
    const wave = ++this.wave;
    const say = words[this.language];
    const reason = battleEnd(army, horde);
    this.sound.play(reason === 'horde-dead' ? [...VOLLEY, ...VICTORY] : VOLLEY);
    this.announce(`${say.wave(wave)}. ${say.outcome(report)} ${reason ? say.ends[reason] : ''}`);
    if (wave === 1) this.emit('start', { strategy: report.strategy });
    this.emit('change', { wave, ...waveToJson(report), ...stateOf(army, horde) });
    if (reason) this.emit('end', { reason, waves: wave });
    await this.updateComplete;
    if (this.report === report) this.arrows.fly(report.volleys, targets, front);
  }

  /** Brings both sides back to how they were loaded. */
  reset(): void {
    if (!this.loaded) return;
    const { army, horde } = this.loaded;
    this.setOut(this.loaded);
    this.problems = [];
    this.announce(words[this.language].ready);
    this.emit('change', { wave: 0, ...stateOf(army, horde) });
  }

  private get strategyName(): string {
    return this.strategy || 'night-cap';
  }

  /** `updateComplete` also waits for the rosters. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    for (let awaited; awaited !== this.loading;) await (awaited = this.loading);
    return super.getUpdateComplete();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const reload = !this.hasUpdated || SOURCES.some((name) => changed.has(name));
    const chosen = changed.has('strategy') || changed.has('trim') || changed.has('wholeElves');
    if (!reload && !chosen) return;
    // A roster's problems stay on show for as long as there is no battle.
    if (reload || this.forces) this.problems = [];
    if (reload) this.load();
    try {
      strategyNamed(this.strategyName);
    } catch (error) {
      this.fail(error);
    }
  }

  private load(): void {
    this.setOut(undefined);
    const loading = loadForces(this, words[this.language].columns.dwarf).then(
      (forces) => void (loading === this.loading && this.setOut(forces)),
      (error: unknown) => void (loading === this.loading && this.fail(error)),
    );
    this.loading = loading;
  }

  private setOut(loaded: Forces | undefined): void {
    this.loaded = loaded;
    this.forces = loaded && { ...loaded, army: loaded.army.clone(), horde: loaded.horde.clone() };
    if (this.forces) this.front = frontOf(this.forces);
    this.report = undefined;
    this.wave = 0;
    this.arrows.stop();
    this.pager.reset();
  }

  protected renderGame(): unknown {
    const { forces, report, wave, language, pager } = this;
    const say = words[language];
    if (!forces) return this.problems.length > 0 ? nothing : html`<p>${say.loading}</p>`;
    const end = battleEnd(forces.army, forces.horde);
    const caption = end ? say.ends[end] : report ? say.outcome(report) : say.ready;
    const choice = { strategy: this.strategyName, wholeElves: this.wholeElves, trim: this.trim };
    return html`
      ${renderField(forces, this.front, report, caption, language)}
      <div class="row actions">
        <button
          type="button"
          class="primary"
          part="button attack"
          aria-disabled=${end ? 'true' : 'false'}
          @click=${this.attack}
        >
          ${wave > 0 ? say.attackAgain : say.attack}
        </button>
        <button type="button" part="button reset" @click=${this.reset}>${say.reset}</button>
        ${this.sound.button(language)}
      </div>
      ${renderStrategies(choice, say, (change) => Object.assign(this, change))}
      ${
        forces.warnings.length > 0
          ? html`<div class="panel muted warnings">
              ${pager
                .rows('warnings', forces.warnings)
                .map((warning) => html`<p>⚠ ${describeProblem(warning, language)}</p>`)}
              ${pager.button('warnings', forces.warnings, say)}
            </div>`
          : nothing
      }
      ${report ? renderReport(report, wave, pager, language) : nothing}
      ${renderLeft(forces, wave, pager, language)}
    `;
  }
}
