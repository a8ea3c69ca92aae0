/** A game with its past: what undo, replay, review and saves work from. */
import type { Step } from '../turn/draft.ts';
import { play, playLegal } from '../turn/turn.ts';
import type { DiveAction } from './actions.ts';
import type { DiveEvent } from './events.ts';
import { isBotsTurn } from './seats.ts';
import { startDive, type DiveOptions } from './setup.ts';
import { DIVES, type DiveState } from './state.ts';

/** A game and every step that led to it. Unlike a state, it changes as the game is played. */
export class DiveRecord {
  private readonly path: Step[];
  private readonly taken: DiveAction[] = [];

  /** Starts a game, as `startDive` does. */
  constructor(options: DiveOptions = {}) {
    this.path = [startDive(options)];
  }

  /** The start, and then one step for each action. */
  get steps(): readonly Step[] {
    return this.path;
  }

  /** `actions[n]` was chosen in `steps[n].state`, and led to `steps[n + 1]`. */
  get actions(): readonly DiveAction[] {
    return this.taken;
  }

  /** The game as it stands. */
  get state(): DiveState {
    return (this.path.at(-1) as Step).state;
  }

  /** Everything that has happened. */
  get events(): DiveEvent[] {
    return this.path.flatMap(({ events }) => events);
  }

  /** Whether a person has chosen anything yet. */
  get canUndo(): boolean {
    return this.lastChoice() >= 0;
  }

  /** Takes an action. If it is illegal, this throws and nothing changes. */
  play(action: DiveAction): Step {
    const step = this.stepAfter(action);
    this.path.push(step);
    this.taken.push({ ...action });
    return step;
  }

  /** Goes back to the last choice that a person made, past any bots' moves. The dice stay the same. */
  undo(): void {
    const choice = this.lastChoice();
    if (choice < 0) return;
    this.path.length = choice + 1;
    this.taken.length = choice;
  }

  /** Where an action leads. */
  protected stepAfter(action: DiveAction): Step {
    return play(this.state, action);
  }

  private lastChoice(): number {
    return this.path.findLastIndex(({ state }, at) => at < this.taken.length && !isBotsTurn(state));
  }
}

/**
 * If a record's step led from one dive to the next, its first part: the events up to `dive-ended`,
 * and the sea as it was then. That state is only for showing, and has no winners.
 */
export function lastMomentOfDive({ steps, actions }: DiveRecord, index: number): Step | undefined {
  const before = steps[index - 1]?.state;
  const action = actions[index - 1];
  const events = steps[index]?.events ?? [];
  const end = events.findIndex(({ type }) => type === 'dive-ended');
  if (!before || !action || end < 0) return undefined;
  // Played as if in the last dive, the same action stops where the dive does.
  const { state } = playLegal({ ...before, dive: DIVES[before.rules] }, action);
  return {
    state: { ...state, dive: before.dive, phase: { type: 'over', winners: [] } },
    events: events.slice(0, end + 1),
  };
}

/** The steps as a replay shows them: one that leads from a dive to the next is cut in two. */
export function momentsOf(record: DiveRecord): Step[] {
  return record.steps.flatMap((step, index) => {
    const end = lastMomentOfDive(record, index);
    return end ? [end, { ...step, events: step.events.slice(end.events.length) }] : step;
  });
}
