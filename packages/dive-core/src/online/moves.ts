/**
 * Playing at a table, where no draw exists before it is needed. Each step takes a `seed` that is
 * fresh from a secure generator, shows all that it draws, and keeps only the public view. So the
 * dice that were seen say nothing of those to come, and the table has no secret to leak.
 */
import { FliperamaError } from '@fliperama/common';
import { legalActions, type DiveAction } from '../game/actions.ts';
import { startDive, stateFromView } from '../game/setup.ts';
import { diverAt, publicView, type DiveState, type DiveView } from '../game/state.ts';
import { play } from '../turn/turn.ts';
import { onlineProblem } from './problems.ts';
import type { MoveRequest } from './protocol.ts';
import { namesAt, setAway } from './seating.ts';
import { checkHost, checkWaiting, seatOf, type Table, type TableChange } from './table.ts';

/** A real game has a few hundred moves. Only players who stall on purpose get this far. */
const MAX_MOVES = 3000;
/** The bot that plays for someone who is away. */
const STAND_IN = 'bot:careful';

/** The host starts the game. */
export function startGame(table: Table, key: string, seed: number): TableChange {
  checkHost(table, key);
  checkWaiting(table);
  const { rules, air } = table;
  const { state, events } = startDive({ players: namesAt(table), rules, air, seed });
  return { table: { ...table, view: publicView(state) }, step: { move: 0, events } };
}

/** A person's move, which also takes the seat back from a stand-in. */
export function playMove(table: Table, key: string, asked: MoveRequest, seed: number): TableChange {
  const seat = seatOf(table, key);
  if (asked.move !== table.move || (asked.game ?? table.game) !== table.game) {
    throw new FliperamaError(onlineProblem('stale-move', table.move));
  }
  if (viewInPlay(table).seat !== seat) throw new FliperamaError(onlineProblem('not-your-turn'));
  return playAction(setAway(table, seat, null), asked.action, seed);
}

/** Plays an action for whoever has the turn. */
export function playAction(table: Table, asked: DiveAction, seed: number): TableChange {
  const view = viewInPlay(table);
  if (table.move >= MAX_MOVES) throw new FliperamaError(onlineProblem('game-too-long', MAX_MOVES));
  const { state, events } = play(stateFromView(view, seed), asked);
  // The rules' own copy is the one kept, since what was sent may carry anything else.
  const action = legalActions(view).find(
    (it) => it.type === asked.type && (!('index' in it) || it.index === (asked as typeof it).index),
  );
  const move = table.move + 1;
  return { table: { ...table, move, view: publicView(state) }, step: { move, action, events } };
}

/** The name of the bot that has to move, in its own seat or as a stand-in. */
export function botToMove({ view, seats }: Table): string | undefined {
  if (!view || view.phase.type === 'over') return undefined;
  const sitter = seats[view.seat];
  if (sitter?.key === null) return sitter.name;
  return sitter?.away ? STAND_IN : undefined;
}

/** The position as that bot is asked it. The seed serves only the bot's own chance. */
export function stateForBot(table: Table, bot: string, seed: number): DiveState {
  const view = viewInPlay(table);
  const divers = view.divers.with(view.seat, { ...diverAt(view), name: bot });
  return stateFromView({ ...view, divers }, seed);
}

function viewInPlay({ view }: Table): DiveView {
  if (!view || view.phase.type === 'over') throw new FliperamaError(onlineProblem('not-playing'));
  return view;
}
