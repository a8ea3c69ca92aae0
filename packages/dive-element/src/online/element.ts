/** An online table in a page. It is no public tag: `<fliperama-dive>` shows it, and passes calls on. */
import { FliperamaError, defineProblems } from '@fliperama/common';
import {
  legalActions,
  type DiveAction,
  type DiveRecord,
  type DiveState,
  type Rules,
  type Step,
} from '@fliperama/dive-core';
import { lastMomentOfDive, momentsOf } from '@fliperama/dive-core/internal';
import {
  connectionText,
  hostTable,
  type TableClient,
  type TableLink,
} from '@fliperama/dive-core/internal/online';
import { makeSave } from '@fliperama/dive-core/saves';
import { GameElement, Sound, download, keyOf } from '@fliperama/element-kit';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { DiveDetails } from '../events.ts';
import { extrasStyles } from '../extras.styles.ts';
import { layoutStyles } from '../layout.styles.ts';
import { tellStep } from '../narration.ts';
import { controlsStyles } from '../panels/controls.styles.ts';
import { button } from '../panels/controls.ts';
import { statusStyles } from '../panels/status.styles.ts';
import { motionStyles } from '../scene/motion.styles.ts';
import { sceneStyles } from '../scene/scene.styles.ts';
import { notesFor } from '../sounds.ts';
import { network, remember, remembered, serverAddress } from './browser.ts';
import { renderTableGame, type TableControls } from './game.ts';
import { renderLobby, renderOpening, renderOnCalmSea } from './lobby.ts';
import { SeatController } from './seat-controller.ts';
import { tableStyles } from './table.styles.ts';
import { tableProblems, words } from './words/index.ts';

/** How long the last moment of a dive stays on show, unless someone moves first. */
const DIVE_END_MS = 4000;

const problem = defineProblems(tableProblems);

/** Draws what its client knows, and turns presses into its requests. */
export class TableElement extends GameElement<DiveDetails> {
  static override styles = [
    GameElement.styles,
    layoutStyles,
    controlsStyles,
    extrasStyles,
    statusStyles,
    sceneStyles,
    motionStyles,
    tableStyles,
  ];

  @property() server = '';
  /** Without one, the element offers to open a table. */
  @property() table?: string | null;
  /** Called when `rulesOnShow` has changed. */
  rulesChanged?: () => void;
  /** The table's rule set and tank, once they are known. */
  rulesOnShow?: { rules: Rules; air: number };

  @state() private name = remembered('name') ?? '';
  /** A request that must not be repeated is on its way. */
  @state() private busy = false;
  @state() private replayAt?: number;
  @state() private diveEnd?: Step;
  @state() private copied?: string;
  private opened?: TableLink;
  private shown?: DiveRecord;
  private hadFocus = false;
  private readonly sound = new Sound(this);
  private readonly seat = new SeatController(this, {
    changed: (client) => this.follow(client),
    refused: (problems) => this.fail(new FliperamaError(problems)),
    turnNotice: () => words[this.language].yourTurn,
  });

  /** The game as it stands. Its seed is 0, and tells nothing of the server's draws. */
  get state(): DiveState | undefined {
    return this.shown?.state;
  }

  /** Whether the game waits for the player at this screen. */
  get isMyTurn(): boolean {
    return !!this.seat.client?.isMyTurn;
  }

  /** Takes an action as its button would. */
  play(action: DiveAction): void {
    this.problems = [];
    try {
      this.seat.client?.play(action);
    } catch (error) {
      this.fail(error);
    }
  }

  /** The game as the text of a save, once it is over. */
  save(): string | undefined {
    return this.shown?.state.phase.type === 'over' ? makeSave(this.shown) : undefined;
  }

  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector<HTMLElement>('[data-first]')?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.addEventListener('keydown', (event) => this.onKey(event), { signal: this.whileConnected });
    if (this.hasUpdated) this.join();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.hadFocus = !!this.shadowRoot?.activeElement;
    if (changed.has('server') || changed.has('table')) this.join();
  }

  protected override updated(): void {
    // The button that had the focus may be gone.
    if (this.hadFocus && !this.shadowRoot?.activeElement) this.focus({ preventScroll: true });
  }

  protected override renderGame(): unknown {
    const { language: lang, controls, name, busy, copied, replayAt, diveEnd, sound } = this;
    const { client, forgetful } = this.seat;
    const say = words[lang];
    const server = serverAddress(this.server);
    if (!server) return nothing;
    if (!client)
      return renderOpening({ name, busy, lang }, remembered(`table:${server}`), controls);
    const { table, record, status } = client;
    if (!table || status === 'gone')
      return renderOnCalmSea('classic', lang, this.renderConnection(client));
    const screen = { client, table, name, busy, copied, lang };
    return html`${status === 'live' ? nothing : html`<div class="floating">${this.renderConnection(client)}</div>`}
    ${forgetful ? html`<p class="panel">${say.forgetful}</p>` : nothing}
    ${record ? renderTableGame({ ...screen, record, replayAt, diveEnd, sound }, controls) : renderLobby(screen, controls)}`;
  }

  private renderConnection(client: TableClient): TemplateResult {
    const say = words[this.language];
    const { status, table, trouble } = client;
    const foreign =
      !table &&
      trouble?.code === 'no-answer' &&
      !client.publicLink.startsWith(`${location.origin}/`);
    return html`<div class="panel row connection ${status}" part="connection" role="status">
      <p>
        ${connectionText(client, this.language)}
        ${foreign ? say.mayBeUnlisted(location.origin) : ''}
      </p>
      ${status === 'reconnecting' ? button(say.retryNow, () => client.wake()) : nothing}
      ${status === 'gone' ? button(say.newTable, () => this.controls.goTo(undefined)) : nothing}
    </div>`;
  }

  private readonly controls: TableControls = {
    rename: (name) => (this.name = name),
    open: () =>
      this.controls.askOnce(async () => {
        const server = serverAddress(this.server) ?? '';
        this.opened = await hostTable(network, server, { name: this.takeName() });
        this.controls.goTo(this.opened.table);
      }),
    goTo: (table) => this.emit('table', { table }),
    sit: () => this.controls.askOnce(async () => this.seat.client?.sit(this.takeName())),
    ask: (request) => void this.attempt(request),
    askOnce: (request) => {
      if (this.busy) return;
      this.busy = true;
      void this.attempt(request).then(() => (this.busy = false));
    },
    copied: (link) => {
      this.copied = link;
      this.announce(words[this.language].copied);
    },
    play: (action) => this.play(action),
    nextDive: () => (this.diveEnd = undefined),
    replay: (at) => {
      const step = this.shown && momentsOf(this.shown)[at ?? -1];
      this.replayAt = at;
      if (step) this.announce(tellStep(step, this.language));
    },
    download: () => download('dive-online.json', this.save() ?? ''),
  };

  private async attempt(request: () => Promise<void>): Promise<void> {
    this.problems = [];
    await request().catch((error: unknown) => this.fail(error));
  }

  private takeName(): string {
    remember('name', this.name.trim());
    return this.name.trim();
  }

  private join(): void {
    const { table, opened } = this;
    const server = serverAddress(this.server);
    this.problems = [];
    this.shown = this.replayAt = this.diveEnd = undefined;
    this.seat.close();
    if (!server) this.fail(new FliperamaError(problem('bad-server', this.server)));
    else if (table && this.isConnected) {
      const isOwn = opened?.server === server && opened.table === table;
      this.seat.join(server, table, isOwn ? opened.token : undefined);
      this.opened = undefined;
    }
  }

  /** Tells of the steps that have come: in the live region, in sound and as events. */
  private follow({ table, record }: TableClient): void {
    if (table && (table.rules !== this.rulesOnShow?.rules || table.air !== this.rulesOnShow.air)) {
      this.rulesOnShow = { rules: table.rules, air: table.air };
      this.rulesChanged?.();
    }
    const before = this.shown;
    if (record === before) return;
    this.shown = record;
    this.problems = [];
    this.replayAt = this.diveEnd = undefined;
    if (!record) return;

    const { state, events, steps, actions } = record;
    const last = steps.at(-1) as Step;
    const diveEnd = before && lastMomentOfDive(record, actions.length);
    this.diveEnd = diveEnd;
    if (diveEnd)
      setTimeout(() => this.diveEnd === diveEnd && this.controls.nextDive(), DIVE_END_MS);
    this.announce(tellStep(last, this.language));
    if (!before || before.steps.length >= steps.length) {
      this.reveal('.scene');
      return this.emit('start', { state, events, resumed: actions.length > 0 });
    }
    this.sound.play(notesFor(last.events));
    for (let at = before.steps.length; at < steps.length; at++)
      this.emit('change', { action: actions[at - 1], ...(steps[at] as Step) });
    if (state.phase.type !== 'over') return;
    this.emit('end', {
      state,
      winners: state.phase.winners.map((seat) => state.divers[seat]?.name ?? ''),
    });
  }

  private onKey(event: KeyboardEvent): void {
    const { state } = this;
    const key = event.repeat ? '' : keyOf(event);
    const asked = state && this.seat.client?.isMyTurn && !this.diveEnd;
    const action = asked && legalActions(state)[Number(key) - 1];
    const goOn = this.renderRoot.querySelector<HTMLElement>('[aria-keyshortcuts=N]');
    if (action) this.play(action);
    else if (key === 'n' && goOn) goOn.click();
    else return;
    event.preventDefault();
  }
}
