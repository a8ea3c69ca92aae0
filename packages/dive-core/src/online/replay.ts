/** A table's game as a record, played again from its actions and its draws. */
import type { DiveAction } from '../game/actions.ts';
import { DiveRecord } from '../game/record.ts';
import type { DiveView } from '../game/state.ts';
import { drawsOf } from '../saves/format.ts';
import type { TableStep } from './protocol.ts';

/** What a game started from. Any of its views will do. */
export type TableSetup = Pick<DiveView, 'rules' | 'tank'> & {
  readonly divers: readonly { readonly name: string }[];
};

/** A game so far, played again with its own draws as the script. */
export function replayGame(
  { rules, tank, divers }: TableSetup,
  actions: readonly DiveAction[],
  script: ReturnType<typeof drawsOf>,
): DiveRecord {
  const players = divers.map(({ name }) => name);
  const record = new DiveRecord({ rules, players, air: tank, script });
  for (const action of actions) record.play(action);
  return record;
}

/**
 * The record of a table's game, from all of its steps: for drawing, replaying and `makeSave`.
 * Its seed is 0 and says nothing of the server's next draw.
 */
export function replayTable(view: TableSetup, steps: readonly TableStep[]): DiveRecord {
  const actions = steps.flatMap(({ action }) => action ?? []);
  return replayGame(view, actions, drawsOf(steps.flatMap(({ events }) => events)));
}
