/** The end of a dive that is not the last, which the rules pass through without stopping. */
import type { DiveRecord } from '../game/record.ts';
import { DIVES } from '../game/state.ts';
import type { Step } from './draft.ts';
import { playLegal } from './turn.ts';

/**
 * If a record's step led from one dive to the next, its first part: the events up to `dive-ended`,
 * and the sea as it was then. That state is only for showing, and has no winners.
 */
export function lastMomentOfDive({ steps, actions }: DiveRecord, index: number): Step | undefined {
  const [before, action, events] = [
    steps[index - 1]?.state,
    actions[index - 1],
    steps[index]?.events ?? [],
  ];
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
