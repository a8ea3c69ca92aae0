/** The elf army in a page. */
import {
  GameElement,
  acceptDrops,
  contentChanged,
  pickFile,
  warnBeforeLeaving,
} from '@fliperama/element-kit';
import type { Army, Horde, Strategy } from '@fliperama/elf-army';
import {
  DEFAULT_STRATEGY,
  battleEnd,
  builtIns,
  stateOf,
  strategyFor,
} from '@fliperama/elf-army/internal';
import type { RosterSource } from '@fliperama/elf-army/roster';
import { html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Battle } from './battle.ts';
import { renderTabs } from './controls.ts';
import type { SaveSide } from './downloads-view.ts';
import { elementStyles } from './element.styles.ts';
import type { ElvesDetails, ElvesState } from './events.ts';
import type { Forces, Side } from './forces.ts';
import { loadForces } from './load-forces.ts';
import { missionsPart } from './missions-part.ts';
import type { MissionsHost } from './missions/host.ts';
import type { Missions } from './missions/missions.ts';
import { Pager } from './pager.ts';
import { plannerPart, rosterPart } from './parts.ts';
import type { Planner } from './planner.ts';
import type { Rosters } from './rosters.ts';
import { renderStrategies, type Choice } from './strategy-view.ts';
import { words, type Tab } from './words/index.ts';

const SIDES = ['army', 'horde'] as const;
const SOURCES = ['army', 'armySrc', 'horde', 'hordeSrc'] as const;

/**
 * An army of elves attacks a horde of dwarves, with tabs that compare the strategies, forecast a
 * campaign and edit the rosters. A roster can also be a child
 * `<script type="text/plain">` whose `data-name` is `army` (the default) or `horde`. With `missions`,
 * `mission`, `daily` or `challenge`, it shows the missions in place of this sandbox.
 *
 * @attr army-src - The address of the army's CSV or JSON roster.
 * @attr horde - How many dwarves there are.
 * @attr horde-src - The address of the horde's roster.
 * @attr strategy - `night-cap` (the default), `night-last` or `alternating`.
 * @attr whole-elves - Makes `night-cap` count elves instead of shots.
 * @attr trim - Makes `alternating` send the largest balanced platoon.
 * @attr missions - Opens the map of the twelve missions.
 * @attr mission - Opens one mission, from 1 to 12.
 * @attr daily - Opens today's mission, or for practice that of a date such as `2026-12-25`.
 * @attr challenge - Opens a friend's link or code.
 * @attr challenge-url - The page that opens challenges. Without it, a challenge is sent as a code.
 * @attr storage-key - Keeps stars and dailies in the browser, under this name.
 * @event fliperama-start - The first wave is sent; `detail` has `strategy`.
 * @event fliperama-change - A wave is decided, or the battle starts again; `detail` has `wave`, `elves`, `dwarves` and the wave's report.
 * @event fliperama-end - The battle is over; `detail` has `reason` and `waves`, and in a mission `mission`.
 * @event fliperama-error - A roster, an attribute or an attack was refused.
 * @csspart tabs - The list of tabs.
 * @csspart charts - The comparison's and the campaign's charts.
 * @csspart editor - A roster's rows.
 * @csspart field - The battlefield.
 * @csspart strategies - The choice of strategy.
 * @csspart button - Every button but the tabs. Each also has one of the names below, if it fits.
 * @csspart attack - Sends a wave.
 * @csspart pause - Pauses a wave, or goes on.
 * @csspart step - Fires one arrow.
 * @csspart skip - Goes to a wave's end.
 * @csspart reset - Starts again.
 * @csspart sound - The sound's switch.
 * @csspart csv - Downloads a roster as CSV.
 * @csspart json - Downloads a roster as JSON.
 * @csspart add - Adds a row.
 * @csspart remove - Removes a row.
 * @csspart undo - Undoes an edit or a wave.
 * @csspart open - Opens a roster.
 * @csspart previous - Turns to the rows before.
 * @csspart next - Turns to the rows after.
 * @csspart problem - Turns to a row with a problem.
 * @csspart report - The last wave's report.
 * @csspart solve - Finds the sandbox's best plan.
 * @csspart map - The missions' map.
 * @csspart goal - A mission's meters.
 * @csspart hint - Asks for a hint.
 * @csspart result - A mission's result.
 * @csspart share - The message for a friend.
 * @csspart records - A list of best scores.
 * @csspart left - The tables of what is left.
 * @cssproperty --fliperama-green-elf - The green elves' cloaks.
 * @cssproperty --fliperama-night-elf - The night elves' cloaks.
 */
export class ElvesElement extends GameElement<ElvesDetails> {
  static override styles: CSSResultGroup = [GameElement.styles, elementStyles];

  /** An `Army`, a list of roster rows, or a roster's text. The element fights with a copy. */
  @property({ attribute: false, hasChanged: contentChanged }) army?: Army | RosterSource | null;
  @property({ attribute: 'army-src' }) armySrc?: string | null;
  /** A size, a `Horde`, a list of roster rows, or a roster's text. */
  @property({ hasChanged: contentChanged }) horde?: Horde | RosterSource | number | null;
  @property({ attribute: 'horde-src' }) hordeSrc?: string | null;
  /** A built-in strategy's name, or a strategy of one's own, which then stands beside them. */
  @property() strategy?: string | Strategy | null = DEFAULT_STRATEGY;
  @property({ attribute: 'whole-elves', type: Boolean }) wholeElves = false;
  @property({ type: Boolean }) trim = false;
  @property({ type: Boolean }) missions = false;
  @property() mission?: string | number | null;
  @property() daily?: string | null;
  @property() challenge?: string | null;
  @property({ attribute: 'challenge-url' }) challengeUrl?: string | null;
  @property({ attribute: 'storage-key' }) storageKey?: string | null;

  @state() private tab: Tab = 'battle';
  /** The last strategy object that was set. It stays on offer while another is picked. */
  private own?: Strategy;
  private loading?: Promise<void>;
  private readonly pager = new Pager(this);
  /** The sides as they were read, until the user opens or edits a roster. */
  private given?: Forces;
  private rosters?: Rosters;
  private planner?: Planner;
  private readonly save: SaveSide = (forces, side, format) => {
    this.parts
      .load(rosterPart)
      .then((tools) => tools.downloadSurvivors(forces, side, format, this.language))
      .catch(this.host.fail);
  };
  private readonly host: MissionsHost = {
    lang: () => this.language,
    strategy: async () => {
      await this.updateComplete;
      if (this.forces) this.problems = [];
      return strategyFor(this.choice.strategy, this);
    },
    emit: (name, detail) => this.emit(name, detail),
    announce: (text) => this.announce(text),
    fail: (error) => this.fail(error),
    reset: () => this.reset(),
    save: this.save,
    parts: this.parts,
    clear: () => (this.problems = []),
    reveal: (selector) => this.reveal(selector),
  };
  private readonly battle = new Battle(this, this.host);
  /** It stands in for the battle while the missions are on show. */
  private game?: Missions;

  /** The battle as it stands, once the rosters are loaded. A wave counts as soon as it is decided. */
  get state(): ElvesState | undefined {
    const { forces, wave } = this.game ?? this.battle;
    if (!forces) return undefined;
    const { army, horde } = forces;
    return { wave, end: battleEnd(army, horde), ...stateOf(army, horde) };
  }

  /** Sends one wave, as the button does. It resolves when the wave is decided and starts to play. */
  async attack(): Promise<void> {
    if (this.wantsMissions) await this.updateComplete;
    await (this.game ?? this.battle).attack();
    await this.updateComplete;
  }

  /** Brings both sides back to what their rosters say. */
  reset(): void {
    const { forces, game } = this;
    if (game || !forces) return game?.reset();
    this.battle.startFrom(forces);
    this.problems = [];
    if (this.tab === 'battle') this.announce(words[this.language].ready);
    this.emit('change', { wave: 0, ...stateOf(forces.army, forces.horde) });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    acceptDrops(this, this.whileConnected, (file) =>
      this.game ? this.game.open(file) : this.open(file),
    );
    warnBeforeLeaving(this.whileConnected, () =>
      SIDES.some((side) => this.rosters?.isUnsaved(side)),
    );
  }

  /** The sides that a battle starts from. */
  private get forces(): Forces | undefined {
    return this.rosters ? this.rosters.forces : this.given;
  }

  private rostersFrom(tools: { Rosters: typeof Rosters }): Rosters {
    if (this.rosters) return this.rosters;
    this.rosters = new tools.Rosters(
      () => this.language,
      (valid) => (valid ? this.reset() : this.requestUpdate()),
    );
    this.rosters.load(this.given);
    return this.rosters;
  }

  private get wantsMissions(): boolean {
    return this.missions || !!this.mission || !!this.challenge || typeof this.daily === 'string';
  }

  private get choice(): Choice {
    return {
      strategy: this.strategy || DEFAULT_STRATEGY,
      wholeElves: this.wholeElves,
      trim: this.trim,
    };
  }

  /** `updateComplete` also waits for the rosters and the missions. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    if (this.wantsMissions) await this.parts.load(missionsPart);
    for (let awaited; awaited !== this.loading;) await (awaited = this.loading);
    return super.getUpdateComplete();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (this.wantsMissions) {
      const part = this.parts.get(missionsPart);
      this.game ??= part && new part.Missions(this, this.host);
    } else this.game = this.game?.close();
    const reload = !this.hasUpdated || SOURCES.some((name) => changed.has(name));
    const chosen =
      changed.has('strategy') || builtIns.some(({ option }) => option && changed.has(option));
    if (!reload && !chosen) return;
    // A roster's problems stay on show for as long as there is no battle.
    if (reload || this.forces) this.problems = [];
    if (reload) this.load();
    try {
      const strategy = strategyFor(this.choice.strategy, this);
      if (strategy === this.strategy) this.own = strategy;
    } catch (error) {
      this.fail(error);
    }
  }

  private load(): void {
    const startFrom = (forces?: Forces): void => {
      this.given = forces;
      this.rosters?.load(forces);
      this.battle.startFrom(forces);
    };
    startFrom();
    const loading = loadForces(this, words[this.language].columns.dwarf, this.parts).then(
      (forces) => void (loading === this.loading && startFrom(forces)),
      (error: unknown) => void (loading === this.loading && this.fail(error)),
    );
    this.loading = loading;
  }

  private open(file: File, side?: Side): void {
    this.parts
      .load(rosterPart)
      .then((tools) => this.rostersFrom(tools).open(file, side))
      .then(this.host.announce, this.host.fail);
  }

  protected renderGame(): unknown {
    const { forces, battle, language } = this;
    if (this.game) return this.game.render();
    if (this.wantsMissions || !forces || !battle.forces) {
      return this.problems.length > 0 ? nothing : html`<p>${words[language].loading}</p>`;
    }
    const labels = { ...words[language].tabs };
    const broken = SIDES.filter((side) => this.rosters?.hasErrors(side));
    for (const side of broken) labels[side] += ' ⚠';
    const choose = (tab: typeof this.tab): void => {
      battle.playback.skip();
      if (tab !== this.tab) this.problems = [];
      this.tab = tab;
    };
    // Only a roster that was read or edited has anything to warn of.
    const tools = rosterPart.loaded;
    return renderTabs(labels, this.tab, choose, [
      broken.length > 0 ? tools?.renderUnfinished(this.tab, language) : nothing,
      this.renderTab(forces, battle.forces),
      tools?.renderWarnings(forces, this.pager, language),
    ]);
  }

  private renderTab(start: Forces, now: Forces): unknown {
    const { tab, battle, choice, own, language: lang } = this;
    const waiting = html`<p>${words[lang].loading}</p>`;
    if (tab === 'army' || tab === 'horde') {
      const tools = this.parts.get(rosterPart);
      if (!tools) return waiting;
      return tools.renderEditor(this.rostersFrom(tools), tab, lang, {
        pick: () => pickFile(tools.rosterEndings().join(), (file) => this.open(file, tab)),
        redraw: async (focus) => {
          this.requestUpdate();
          await this.updateComplete;
          if (focus) [...this.renderRoot.querySelectorAll<HTMLElement>(focus)].at(-1)?.focus();
        },
      });
    }
    const choose = (change: Partial<Choice>): void => void Object.assign(this, change);
    if (tab === 'battle') return battle.render(now, renderStrategies(choice, own, lang, choose));
    const part = this.parts.get(plannerPart);
    if (!part) return waiting;
    this.planner ??= new part.Planner(this, this.host);
    // A battle that is over has nothing left to forecast.
    const from = battle.over ? { forces: start, wave: 0 } : { forces: now, wave: battle.wave };
    const input = { ...from, choice, own, lang, choose };
    return tab === 'compare'
      ? this.planner.renderCompare(input)
      : this.planner.renderCampaign(input);
  }
}
