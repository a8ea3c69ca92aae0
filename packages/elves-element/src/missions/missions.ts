/** The element while it shows missions: it follows the attributes, keeps the records and picks the screen. */
import { FliperamaError, decodeText, type Problem } from '@fliperama/common';
import {
  MAX_CHALLENGE_BYTES,
  dayOf,
  findChallenge,
  type GameRecord,
  type Records,
} from '@fliperama/common/records';
import { Sound, readFile } from '@fliperama/element-kit';
import { browserRecords, watchRecords } from '@fliperama/element-kit/records';
import { Attempt, GAME } from '@fliperama/elf-army/internal/missions';
import {
  dailyMission,
  findMission,
  parseMissionChallenge,
  storyOf,
  type Challenge,
  type Mission,
} from '@fliperama/elf-army/missions';
import type { ReactiveController } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Forces } from '../forces.ts';
import type { MissionsElement, MissionsHost } from './host.ts';
import { renderMap } from './map-view.ts';
import { renderMission } from './mission-view.ts';
import { MissionPlay, forcesOf } from './play.ts';
import type { Navigation } from './scene.ts';
import { words } from './words/index.ts';

/** Shows the map, or the one mission that is open. */
export class Missions implements ReactiveController {
  private readonly element: MissionsElement;
  private readonly host: MissionsHost;
  private readonly sound: Sound;
  private readonly play: MissionPlay;
  private book?: Records;
  private records: readonly GameRecord[] = [];
  private storageKey?: string | null;
  /** The attributes that were last followed, so that only a change of them leaves a screen. */
  private asked?: string;
  private watching = new AbortController();
  private hadFocus = false;

  constructor(element: MissionsElement, host: MissionsHost) {
    this.element = element;
    this.host = host;
    this.sound = new Sound(element);
    this.play = new MissionPlay(element, host, this.sound, () => this.readRecords());
    element.addController(this);
  }

  /** The open mission's sides. */
  get forces(): Forces | undefined {
    return this.play.attempt && forcesOf(this.play.attempt.battle);
  }

  /** How many waves the open mission has had. */
  get wave(): number {
    return this.play.attempt?.battle.plan.length ?? 0;
  }

  /** Sends the order that is picked. */
  attack(): void {
    this.play.attack();
  }

  /** Starts the open mission again, unless it is the daily's try. */
  reset(): void {
    this.play.undoTo(0);
  }

  /** Opens a challenge file. */
  open(file: File): void {
    readFile(file, MAX_CHALLENGE_BYTES, (bytes) => decodeText(bytes, MAX_CHALLENGE_BYTES)).then(
      this.go.challenge,
      this.host.fail,
    );
  }

  /** Gives the element back to the sandbox. */
  close(): undefined {
    this.play.open();
    this.watching.abort();
    this.host.clear();
    this.element.removeController(this);
  }

  hostConnected(): void {
    this.watchOtherTabs();
  }

  hostDisconnected(): void {
    this.watching.abort();
  }

  hostUpdate(): void {
    const { mission, daily, challenge, storageKey, shadowRoot } = this.element;
    this.hadFocus = !!shadowRoot?.activeElement;
    if (this.asking === this.asked) return;
    this.asked = this.asking;
    if (!this.book || storageKey !== this.storageKey) {
      this.storageKey = storageKey;
      this.book = browserRecords(GAME, storageKey);
      this.watchOtherTabs();
    }
    this.show(() => this.openMap());
    if (challenge) this.show(() => this.accept(challenge));
    else if (typeof daily === 'string') this.show(() => this.startDaily(daily));
    else if (mission) this.show(() => this.start(findMission(mission)));
  }

  /** The control that had the focus may be gone with its screen. */
  hostUpdated(): void {
    const root = this.element.shadowRoot;
    if (!this.hadFocus || root?.activeElement?.matches(':not(:disabled)')) return;
    root?.querySelector<HTMLElement>('[data-first]')?.focus({ preventScroll: true });
  }

  render(): unknown {
    const { play, records, go, element, host } = this;
    const { attempt } = play;
    const scene = { lang: host.lang(), records, today: dayOf(new Date()), go };
    if (!attempt) return renderMap(scene, host.fail);
    const sound = this.sound.button(scene.lang);
    return keyed(
      attempt,
      renderMission({ ...scene, play, attempt, sound, page: element.challengeUrl }),
    );
  }

  private readonly go: Navigation = {
    map: () => this.show(() => this.openMap(), { missions: true }),
    mission: (it) =>
      this.show(() => this.start(it), it.day ? { daily: it.day } : { mission: it.id }),
    daily: () => this.show(() => this.startDaily(''), { daily: '' }),
    challenge: (text) => this.show(() => this.accept(text), { challenge: findChallenge(text) }),
    watch: (code) => this.show(() => this.play.watch(parseMissionChallenge(code))),
  };

  private get asking(): string {
    const { missions, mission, daily, challenge, storageKey } = this.element;
    return JSON.stringify([missions, mission, daily, challenge, storageKey]);
  }

  /**
   * Changes the screen. What `change` refuses is shown above the screen that stays. Where the player
   * has gone, `place` becomes the element's properties, so that a page can keep it in its address.
   */
  private show(change: () => void, place?: Partial<MissionsElement>): void {
    const { host, element } = this;
    host.clear();
    try {
      change();
      if (place) Object.assign(element, { mission: null, daily: null, challenge: null }, place);
      this.asked = this.asking;
      const mission = this.play.attempt?.mission;
      const lang = host.lang();
      host.announce(mission ? storyOf(mission, lang).title : words[lang].missions);
      host.reveal('.top');
    } catch (error) {
      host.fail(error);
    }
  }

  private openMap(): void {
    this.play.open();
    const problems = this.readRecords();
    if (problems.length > 0) this.host.fail(new FliperamaError(problems));
  }

  private startDaily(day: string): void {
    this.start(dailyMission(day || dayOf(new Date())));
  }

  private accept(text: string): void {
    const rival = parseMissionChallenge(text);
    this.start(rival.mission, rival);
  }

  private start(mission: Mission, rival?: Challenge): void {
    const keeping = {
      records: this.book as Records,
      today: dayOf(new Date()),
      warn: this.host.fail,
    };
    this.play.open(new Attempt(mission, keeping, rival), rival);
  }

  private readRecords(): Problem[] {
    const { records = [], problems = [] } = this.book?.read() ?? {};
    this.records = records;
    this.element.requestUpdate();
    return problems;
  }

  private watchOtherTabs(): void {
    this.watching.abort();
    this.watching = new AbortController();
    if (!this.storageKey || !this.element.isConnected) return;
    watchRecords(this.storageKey, this.watching.signal, () => {
      this.readRecords();
      this.play.catchUp();
    });
  }
}
