/** A game with its past: what undo, replay, review and saves work from. */
import type { Step } from '../turn/draft.ts';
import { play } from '../turn/turn.ts';
import type { DiveAction } from './actions.ts';
import type { DiveEvent } from './events.ts';
import { botOf } from './seats.ts';
import { startDive, type DiveOptions } from './setup.ts';
import { diverAt, type DiveState } from './state.ts';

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
    const step = play(this.state, action);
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

  private lastChoice(): number {
    return this.path.findLastIndex(
      ({ state }, at) => at < this.taken.length && botOf(diverAt(state).name) === undefined,
    );
  }
}
