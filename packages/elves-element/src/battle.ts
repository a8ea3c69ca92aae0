/** The battle in progress: its sides, its last wave, and that wave's playback. */
import type { Lang } from '@fliperama/common';
import { Sound, prefersReducedMotion, type Emit, type Parts } from '@fliperama/element-kit';
import type { Strategy, WaveReport } from '@fliperama/elf-army';
import { battleEnd, stateOf, waveToJson } from '@fliperama/elf-army/internal';
import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { captionOf, narrate, renderActions } from './battle-view.ts';
import type { SaveSide } from './downloads-view.ts';
import { frontOf, renderField, type Front } from './field-view.ts';
import type { ElvesDetails } from './events.ts';
import { copyOf, type Forces } from './forces.ts';
import { renderUnits } from './units-view.ts';
import { Pager } from './pager.ts';
import { reportPart } from './parts.ts';
import { Playback } from './playback.ts';
import { runInBackground } from './background.ts';
import { THUD, TWANG, VICTORY } from './sounds.ts';
import { words } from './words/index.ts';

/** What a battle asks of its element. */
export interface BattleHost {
  lang(): Lang;
  /** Resolves, once the rosters are loaded, to the strategy of the next wave. */
  strategy(): Promise<Strategy>;
  emit: Emit<ElvesDetails>;
  announce(text: string): void;
  fail(error: unknown): void;
  reset(): void;
  readonly save: SaveSide;
  readonly parts: Parts;
}

/** Fights on copies, so that a wave that fails or is abandoned changes nothing. */
export class Battle {
  forces?: Forces;
  wave = 0;
  readonly playback: Playback;
  private readonly element: LitElement;
  private readonly host: BattleHost;
  private readonly sound: Sound;
  private readonly pager: Pager;
  private report?: WaveReport;
  private front: Front = { elves: [], dwarves: [] };
  private queue = Promise.resolve();

  constructor(element: LitElement, host: BattleHost) {
    this.element = element;
    this.host = host;
    this.sound = new Sound(element);
    this.pager = new Pager(element);
    this.playback = new Playback(element, {
      shot: (shot) => {
        this.sound.play(shot.killed ? THUD : TWANG);
        if (this.playback.paused) host.announce(narrate(shot, host.lang()));
      },
      end: () => this.tellOutcome(),
    });
  }

  /** Whether no further wave can do anything. */
  get over(): boolean {
    return !this.forces || !!battleEnd(this.forces.army, this.forces.horde);
  }

  /** Starts again from these sides. */
  startFrom(forces: Forces | undefined): void {
    this.forces = forces && copyOf(forces);
    if (this.forces) this.front = frontOf(this.forces);
    this.report = undefined;
    this.wave = 0;
    this.playback.stop();
    this.pager.reset();
  }

  /** Sends a wave after those already asked for, and starts to show it, perhaps `paused`. */
  attack(paused = false): Promise<void> {
    return (this.queue = this.queue.then(() => this.send(paused)).catch(this.host.fail));
  }

  /** The field and its controls; then `strategies`; then the reports. */
  render(forces: Forces, strategies: unknown): TemplateResult {
    const { playback, report, wave, pager, host } = this;
    const lang = host.lang();
    const { showing } = playback;
    // The wave is already decided, and nothing may tell its result before the arrows do.
    const done = showing?.done ?? Infinity;
    const shown = showing ?? { forces, front: this.front };
    const reports = report && host.parts.get(reportPart);
    const actions = {
      wave,
      over: this.over && !showing,
      sound: this.sound.button(lang),
      attack: () => (this.over ? playback.skip() : this.attack()),
      step: () => (playback.showing ? playback.step() : this.attack(true)),
      reset: host.reset,
    };
    return html`${renderField(shown, report, captionOf(forces, report, playback, lang), lang)}
    ${renderActions(playback, actions, lang)} ${strategies}
    ${report && reports?.renderReport(report, wave, done, pager, lang)}
    ${renderUnits(shown.forces, wave, pager, lang)}
    ${showing ? nothing : reports?.renderSurvivors(forces, lang, host.save)}`;
  }

  private async send(paused: boolean): Promise<void> {
    const { host, element } = this;
    const strategy = await host.strategy();
    const before = this.forces;
    if (!before || this.over) return;
    const after = copyOf(before);
    const { army, horde } = after;
    army.strategy = strategy;
    const wasConnected = element.isConnected;
    const wanted = (): boolean => this.forces === before && element.isConnected === wasConnected;
    const report = await runInBackground(army.attackInSteps({ dwarves: horde.dwarves }), wanted);
    if (!report || !wanted()) return;

    this.playback.stop();
    const front = frontOf(before);
    this.front = {
      elves: front.elves.flatMap(({ name }) => army.find(name) ?? []),
      dwarves: horde.dwarves.filter(({ name }) => front.dwarves.some((it) => it.name === name)),
    };
    this.forces = after;
    this.report = report;
    const wave = ++this.wave;
    if (paused || !prefersReducedMotion()) this.playback.start(before, report, paused);
    else this.tellOutcome();

    const reason = battleEnd(army, horde);
    if (wave === 1) host.emit('start', { strategy: report.strategy });
    host.emit('change', { wave, ...waveToJson(report), ...stateOf(army, horde) });
    if (reason) host.emit('end', { reason, waves: wave });
  }

  private tellOutcome(): void {
    const { forces, report, host } = this;
    if (!forces || !report) return;
    const say = words[host.lang()];
    const end = battleEnd(forces.army, forces.horde);
    this.sound.play(end === 'horde-dead' ? VICTORY : TWANG);
    host.announce(`${say.wave(this.wave)}. ${say.outcome(report)} ${end ? say.ends[end] : ''}`);
  }
}
