/** Writes saves. */
import { FliperamaError, defineProblems } from '@fliperama/common';
import type { DiveRecord } from '../game/record.ts';
import { lengthProblems } from '../words/index.ts';
import { FORMAT, MAX_ACTIONS, VERSION, drawsOf, spell } from './format.ts';

const problem = defineProblems(lengthProblems);

/** The game as JSON text, one key to a line. */
export function makeSave({ state, actions, events }: DiveRecord): string {
  if (actions.length > MAX_ACTIONS) throw new FliperamaError(problem('too-many-actions'));
  const { seed, script } = state.luck;
  const save = {
    format: FORMAT,
    version: VERSION,
    rules: state.rules,
    players: state.divers.map(({ name }) => name),
    air: state.tank,
    seed,
    ...(script.dice.length + script.finds.length > 0 && { script }),
    actions: actions.map(spell),
    ...drawsOf(events),
  };
  const lines = Object.entries(save).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}
