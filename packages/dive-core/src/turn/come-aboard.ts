/** The end of a swim that reaches the submarine. */
import { drawChip } from '../game/luck.ts';
import { diverAt, valuesSeen } from '../game/state.ts';
import { faceDown, faceUp, worth } from '../game/treasure.ts';
import { changeDiver, type Draft } from './draft.ts';

/** The diver is safe, and scores the cargo. */
export function comeAboard(draft: Draft): void {
  const { state, events } = draft;
  const { cargo, score, hauls } = diverAt(state);
  const haul = state.rules === 'board' ? turnOver(draft, faceDown(cargo)) : faceUp(cargo);
  const points = worth(haul);
  changeDiver(draft, {
    status: 'aboard',
    cargo: haul,
    score: score + points,
    hauls: [...hauls, haul],
  });
  events.push({ type: 'boarded', seat: state.seat, score: points });
}

function turnOver({ state, events }: Draft, levels: readonly number[]): number[] {
  const seen = valuesSeen(state);
  const values = levels.map((level) => {
    const [value, luck] = drawChip(state.luck, level, seen);
    state.luck = luck;
    seen.push(value);
    return value;
  });
  if (values.length > 0) events.push({ type: 'revealed', seat: state.seat, values });
  return values;
}
