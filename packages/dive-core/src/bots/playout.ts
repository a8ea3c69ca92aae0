/** One imagined future: the rest of the dive, on the real rules, with made-up dice. */
import { MAX_SEED } from '@fliperama/common';
import type { DiveAction } from '../game/actions.ts';
import { stateFromView } from '../game/setup.ts';
import { DIVES, diverAt, type DiveState, type DiveView } from '../game/state.ts';
import { draftOf } from '../turn/draft.ts';
import { playOn } from '../turn/turn.ts';
import { CAREFUL, heuristicMove } from './heuristic.ts';

/** Dice and finds to come, and how cautious each seat turns out to be. */
interface Future {
  readonly state: DiveState;
  readonly cautions: readonly number[];
}

/** How a playout ended for the diver who chose. */
export interface Outcome {
  /** From 0 to 1. Between dives it is judged from the scores. */
  readonly win: number;
  readonly score: number;
  readonly home: boolean;
  /** How many actions it took: the unit of the expert's work. */
  readonly work: number;
}

/** Nobody knows how a rival plays, so each future draws a caution from reckless to timid. */
const RECKLESS = 0.5;
const TIMID = 1.4;
/** About how far one dive moves the gap between two divers. */
const SWING_OF_A_DIVE = 13;

/** Makes up a future from what can be seen. */
export function imagine(view: DiveView, random: () => number): Future {
  return {
    state: stateFromView(view, Math.floor(random() * MAX_SEED)),
    cautions: view.divers.map((_, seat) =>
      seat === view.seat ? CAREFUL : RECKLESS + (TIMID - RECKLESS) * random(),
    ),
  };
}

/** Takes an action, and lets everyone play by rule of thumb until the dive ends. */
export function playOut({ state: start, cautions }: Future, action: DiveAction): Outcome {
  const { seat, dive } = start;
  const draft = draftOf(start);
  const { state } = draft;
  playOn(draft, action);
  let work = 1;
  for (; state.phase.type !== 'over' && state.dive === dive; work++) {
    playOn(draft, heuristicMove(state, cautions[state.seat] as number));
  }
  const { score, hauls } = diverAt(state, seat);
  return { win: winChance(state, seat), score, home: hauls[dive - 1] !== null, work };
}

function winChance(view: DiveView, seat: number): number {
  const { phase, divers } = view;
  if (phase.type === 'over') return phase.winners.includes(seat) ? 1 / phase.winners.length : 0;
  const spread = SWING_OF_A_DIVE * Math.sqrt(DIVES[view.rules] - view.dive + 1);
  let odds = 0;
  for (const { score } of divers) {
    // An S-curve made of square roots, which unlike `exp` are the same on every platform.
    const gap = (score - diverAt(view, seat).score) / spread;
    const root = Math.sqrt(1 + gap * gap);
    odds += (root + gap) / (root - gap);
  }
  return 1 / odds;
}
