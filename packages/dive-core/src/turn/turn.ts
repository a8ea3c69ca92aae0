/** A turn: breathe, choose a direction, swim, hunt. The game stops only where there is a choice. */
import { FliperamaError } from '@fliperama/common';
import { legalActions, refusal, type DiveAction } from '../game/actions.ts';
import { diverAt, type DiveState } from '../game/state.ts';
import { breathe } from './breathe.ts';
import { chooseDirection, mayChooseDirection } from './choose-direction.ts';
import { draftOf, type Draft, type Step } from './draft.ts';
import { endDive } from './end-dive.ts';
import { hunt } from './hunt.ts';
import { swim } from './swim.ts';

/** Takes an action, and plays on to the next choice. Throws if it is illegal; `state` never changes. */
export function play(state: DiveState, action: DiveAction): Step {
  const problem = refusal(state, action);
  if (problem) throw new FliperamaError(problem);
  return playLegal(state, action);
}

/** `play` for a search, which takes millions of actions that it knows to be legal. */
export function playLegal(state: DiveState, action: DiveAction): Step {
  const draft = draftOf(state);
  if (action.type === 'down' || action.type === 'back') {
    chooseDirection(draft, action.type);
    swimToHunt(draft);
  } else {
    hunt(draft, action);
    if (action.type !== 'search') endTurn(draft);
  }
  return draft;
}

/** Gives the turn to a seat, and plays up to the next choice. */
export function beginTurn(draft: Draft, seat: number): void {
  const { state, events } = draft;
  state.seat = seat;
  state.turn += 1;
  events.push({ type: 'turn-began', seat, turn: state.turn });
  breathe(draft);
  if (mayChooseDirection(state)) state.phase = { type: 'direction' };
  else swimToHunt(draft);
}

function swimToHunt(draft: Draft): void {
  const { state } = draft;
  swim(draft);
  if (diverAt(state).depth === 0) return endTurn(draft);
  state.phase = { type: 'hunt' };
  // On a blank, a diver with nothing to drop can only pass.
  if (state.rules === 'board' && legalActions(state).length === 1) {
    hunt(draft, { type: 'pass' });
    endTurn(draft);
  }
}

/** Air is looked at only here, so the turn that empties the tank is played to its end. */
function endTurn(draft: Draft): void {
  const { air, divers, seat } = draft.state;
  for (let ahead = 1; air > 0 && ahead <= divers.length; ahead++) {
    const next = (seat + ahead) % divers.length;
    if (divers[next]?.status !== 'aboard') return beginTurn(draft, next);
  }
  const first = endDive(draft);
  if (first !== undefined) beginTurn(draft, first);
}
