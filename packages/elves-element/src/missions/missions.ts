/** The element while it shows missions: it follows the attributes, keeps the records and picks the screen. */
import { FliperamaError, decodeText, type Problem } from '@fliperama/common';
import {
  MAX_CHALLENGE_BYTES,
  dayOf,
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
    const { missions, mission, daily, challenge, storageKey, shadowRoot } = this.element;
    this.hadFocus = !!shadowRoot?.activeElement;
    const asked = JSON.stringify([missions, mission, daily, challenge, storageKey]);
    if (asked === this.asked) return;
    this.asked = asked;
    if (!this.book || storageKey !== this.storageKey) {
      this.storageKey = storageKey;
      this.book = browserRecords(GAME, storageKey);
      this.watchOtherTabs();
    }
    this.go.map();
    if (challenge) this.go.challenge(challenge);
    else if (typeof daily === 'string') this.go.daily(daily);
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
    map: () =>
      this.show(() => {
        this.play.open();
        const problems = this.readRecords();
        if (problems.length > 0) throw new FliperamaError(problems);
      }),
    mission: (mission) => this.show(() => this.start(mission)),
    daily: (day) => this.show(() => this.start(dailyMission(day || dayOf(new Date())))),
    challenge: (text) =>
      this.show(() => {
        const rival = parseMissionChallenge(text);
        this.start(rival.mission, rival);
      }),
    watch: (code) => this.show(() => this.play.watch(parseMissionChallenge(code))),
  };

  /** Changes the screen. What `change` refuses is shown above the screen that stays. */
  private show(change: () => void): void {
    const { host } = this;
    host.clear();
    try {
      change();
      const mission = this.play.attempt?.mission;
      const lang = host.lang();
      host.announce(mission ? storyOf(mission, lang).title : words[lang].missions);
      host.reveal('.top');
    } catch (error) {
      host.fail(error);
    }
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
