/** A turn: breathe, choose a direction, swim, hunt. The game stops only where there is a choice. */
import { FliperamaError } from '@fliperama/common';
import { legalActions, type DiveAction } from '../game/actions.ts';
import { refusal } from '../game/problems.ts';
import { diverAt, nextFreePlace, type DiveState, type DiveView } from '../game/state.ts';
import { changeDiver, draftOf, type Draft, type Step } from './draft.ts';
import { endDive } from './end-dive.ts';
import { hunt } from './hunt.ts';
import { swim } from './swim.ts';

/** Takes an action, and plays on to the next choice. Throws if it is illegal; `state` never changes. */
export function play(state: DiveState, action: DiveAction): Step {
  const problem = refusal(state, action);
  if (problem) throw new FliperamaError(problem);
  return playLegal(state, action);
}

/** `play` for an action that is known to be legal. */
export function playLegal(state: DiveState, action: DiveAction): Step {
  const draft = draftOf(state);
  playOn(draft, action);
  return draft;
}

/** Takes a legal action in place, for a search that wants only the end of a long line of play. */
export function playOn(draft: Draft, action: DiveAction): void {
  if (action.type === 'down' || action.type === 'back') {
    chooseDirection(draft, action.type);
    swimToHunt(draft);
  } else {
    hunt(draft, action);
    if (action.type !== 'search') endTurn(draft);
  }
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

/** Step 1. The shared tank loses one air for each treasure carried, whatever it is worth. */
function breathe({ state, events }: Draft): void {
  const used = diverAt(state).cargo.length;
  state.air = Math.max(0, state.air - used);
  events.push({ type: 'breathed', seat: state.seat, used, air: state.air });
}

/** Step 2. Turning back is final. An empty-handed diver has to go on, unless the trail has no room ahead. */
function mayChooseDirection(view: DiveView): boolean {
  const { status, cargo, depth } = diverAt(view);
  if (status !== 'descending') return false;
  if (cargo.length > 0) return true;
  return view.rules === 'board' && nextFreePlace(view, depth, 1) === undefined;
}

/** The diver goes on down, or turns back for good. */
function chooseDirection(draft: Draft, direction: 'down' | 'back'): void {
  if (direction === 'back') changeDiver(draft, { status: 'returning' });
  const type = direction === 'back' ? 'turned-back' : 'went-on';
  draft.events.push({ type, seat: draft.state.seat });
}
