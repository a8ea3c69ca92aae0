/** The mission on the field: the order that is picked, the wave in the air, and what the page is told. */
import { prefersReducedMotion, type Note, type Sound } from '@fliperama/element-kit';
import type { Shot, Totals } from '@fliperama/elf-army';
import { battleEnd, stateOf, waveToJson } from '@fliperama/elf-army/internal';
import { Attempt, describeEnding, describeHint } from '@fliperama/elf-army/internal/missions';
import {
  playOrder,
  type Battle,
  type Challenge,
  type Hint,
  type Order,
} from '@fliperama/elf-army/missions';
import type { LitElement } from 'lit';
import { copyOf, type Forces } from '../forces.ts';
import { Pager } from '../pager.ts';
import { Playback } from '../playback.ts';
import { THUD, TWANG, VICTORY } from '../sounds.ts';
import { words as battleWords } from '../words/index.ts';
import type { MissionsHost } from './host.ts';

const DEFEAT: Note[] = [392, 330, 262].map((pitch) => [pitch, pitch * 0.94, 0.22]);
/** A mission is tried again and again, so its arrows fly faster than the sandbox's. */
const SPEED = 2;
/** Every army accepts it. */
const FIRST_ORDER = 'night-cap';

/** A battle's sides, as the field takes them. */
export function forcesOf({ army, horde }: Battle): Forces {
  return { army, horde, warnings: {}, columns: {} };
}

/** Plays one attempt at a time. */
export class MissionPlay {
  attempt?: Attempt;
  rival?: Challenge;
  picked: Order = FIRST_ORDER;
  hint?: Hint;
  /** The plan that is being watched, if the attempt is a replay. */
  replay?: readonly Order[];
  /** The totals as far as the arrows have flown. */
  flown?: Totals;
  readonly playback: Playback;
  readonly pager: Pager;
  private readonly host: MissionsHost;
  private readonly sound: Sound;
  private readonly onWaveShown: () => void;

  constructor(element: LitElement, host: MissionsHost, sound: Sound, onWaveShown: () => void) {
    this.host = host;
    this.sound = sound;
    this.onWaveShown = onWaveShown;
    this.pager = new Pager(element);
    this.playback = new Playback(element, {
      shot: (shot) => this.count(shot),
      end: () => this.tellOutcome(),
    });
    this.playback.speed = SPEED;
  }

  /** Puts an attempt on the field, or with none clears it. */
  open(attempt?: Attempt, rival?: Challenge): void {
    this.attempt = attempt;
    this.rival = rival;
    this.replay = undefined;
    this.settle(FIRST_ORDER);
  }

  /** Plays a finished battle by itself. It is not recorded, and the page hears nothing of it. */
  watch({ mission, battle }: Challenge): void {
    this.open(new Attempt(mission), this.rival?.mission === mission ? this.rival : undefined);
    this.replay = battle.plan;
    this.goOnWithReplay();
  }

  /** Picks the next order, which ends the wave in the air. One that the army would refuse is not taken. */
  pick(order: Order): void {
    this.playback.skip();
    const refused = this.attempt && playOrder(this.attempt.battle, order).end === 'refused';
    this.picked = refused ? FIRST_ORDER : order;
  }

  /** Sends the order that is picked. */
  attack(): void {
    const { attempt, host } = this;
    if (!attempt || this.replay) return;
    host.clear();
    if (!this.send(attempt, this.picked)) return;
    const { army, horde, report, plan, end } = attempt.battle;
    const wave = plan.length;
    if (!report) return;
    if (wave === 1) host.emit('start', { strategy: report.strategy });
    host.emit('change', { wave, ...waveToJson(report), ...stateOf(army, horde) });
    if (!end) return;
    const mission = { id: attempt.mission.id, end, plan, ...attempt.verdict };
    host.emit('end', { reason: battleEnd(army, horde) ?? 'goal-missed', waves: wave, mission });
  }

  /** Takes back every wave after the first `waves`, and picks the first order taken back. */
  undoTo(waves: number): void {
    const { attempt } = this;
    if (!attempt || attempt.isDailyTry || this.replay) return;
    const order = attempt.battle.plan[waves] ?? this.picked;
    attempt.undoTo(waves);
    this.settle(order);
    const { army, horde, plan } = attempt.battle;
    this.host.clear();
    this.host.announce(battleWords[this.host.lang()].wave(plan.length + 1));
    this.host.reveal('.meters');
    this.host.emit('change', { wave: plan.length, ...stateOf(army, horde) });
  }

  /** Starts the daily again, unscored. */
  practise(): void {
    this.attempt?.practise();
    this.undoTo(0);
  }

  /** Asks the solver, and picks the order that it names. */
  askHint(): void {
    const hint = (this.hint = this.attempt?.hint());
    if (!hint) return;
    this.pick('order' in hint ? hint.order : this.picked);
    this.host.announce(describeHint(hint, this.host.lang()));
    this.host.reveal('.hint');
  }

  /** Shows what another tab has made of the daily's try. */
  catchUp(): void {
    if (this.attempt?.catchUp()) this.settle(this.picked);
  }

  private send(attempt: Attempt, order: Order): boolean {
    const before = attempt.battle;
    const went = attempt.play(order);
    this.settle(order);
    const { report } = attempt.battle;
    if (!went) return false;
    this.flown = before.totals;
    if (!this.replay) this.host.reveal('.field');
    if (!report || prefersReducedMotion()) this.tellOutcome();
    else this.playback.start(copyOf(forcesOf(before)), report, false);
    return true;
  }

  /** Drops the wave in the air and the hint, and picks `order`. */
  private settle(order: Order): void {
    this.playback.stop();
    this.hint = undefined;
    this.pick(order);
  }

  private count({ elf, wasted, killed }: Shot): void {
    const flown = this.flown as Totals;
    const elves = this.playback.showing?.forces.army.elves ?? [];
    this.flown = {
      ...flown,
      wasted: flown.wasted + Number(wasted),
      nightShots: flown.nightShots + Number(elf.nocturnal),
      elvesLost: flown.elvesLost + Number(!elf.alive),
      experience: elves.reduce((sum, { experience }) => sum + experience, 0),
    };
    this.sound.play(killed ? THUD : TWANG);
  }

  private tellOutcome(): void {
    const { attempt, host } = this;
    if (!attempt) return;
    const { mission, battle } = attempt;
    const lang = host.lang();
    const say = battleWords[lang];
    const outcome = battle.report ? [say.outcome(battle.report)] : [];
    const ending = battle.end ? describeEnding(mission, battle, lang) : [];
    host.announce([`${say.wave(battle.plan.length)}.`, ...outcome, ...ending].join(' '));
    if (battle.end) this.sound.play(battle.end === 'won' ? VICTORY : DEFEAT);
    this.onWaveShown();
    this.goOnWithReplay();
  }

  private goOnWithReplay(): void {
    const { attempt, replay } = this;
    const order = attempt && replay?.[attempt.battle.plan.length];
    if (order) this.send(attempt, order);
  }
}
